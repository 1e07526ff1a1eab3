package view

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
)

// landNews tells what each game and each other event has done to the lands, as things now stand.
type landNews struct {
	ofGame  map[events.GameID]string
	ofEvent map[uint64]string
}

func landNewsOf(s *season.Season) landNews {
	news := landNews{map[events.GameID]string{}, map[uint64]string{}}
	if !s.Plan.Map.Given() {
		return news
	}
	for _, t := range settle.Transfers(s.Season) {
		if t.Game != "" {
			news.ofGame[t.Game] = tellOfTransfer(s, t)
		} else if t.Way != scoreboard.Altered { // the ledger tells of that
			news.ofEvent[t.Seq] += " " + tellOfTransfer(s, t)
		}
	}
	return news
}

// after adds that to what else is said of an event.
func (n landNews) after(says string, s *season.Season, event events.Event) string {
	if e, confirms := event.Payload.(events.GameConfirmed); confirms && s.Result(e.Game).Revision == e.Revision {
		return strings.TrimSpace(says + " " + n.ofGame[e.Game])
	}
	if _, buys := event.Payload.(events.OfferTaken); buys && n.ofEvent[event.Seq] != "" {
		says = ""
	}
	return strings.TrimSpace(says + n.ofEvent[event.Seq])
}

// landsChanged names the lands that settling again leaves with another owner, and those that it cuts off or supplies.
func landsChanged(old, s *season.Season) (changes []string) {
	if !s.Plan.Map.Given() {
		return nil
	}
	was, is := old.Holdings(), s.Holdings()
	before, after := landsOf(s, settle.Transfers(old.Season)), landsOf(s, settle.Transfers(s.Season))
	var supply []string
	for i, land := range after {
		switch from, to := s.OwnerName(was[land.ID].Owner), s.OwnerName(is[land.ID].Owner); {
		case from != to:
			changes = append(changes, fmt.Sprintf("%s changes hands, from %s to %s.", land.Name, from, to))
		case land.CutOff && !before[i].CutOff:
			supply = append(supply, fmt.Sprintf("%s is cut off from %s's home.", land.Name, to))
		case !land.CutOff && before[i].CutOff:
			supply = append(supply, fmt.Sprintf("%s is joined to %s's home again.", land.Name, to))
		}
	}
	return append(changes, supply...)
}

// purchasesRelied names the lands that were bought while the map around them was otherwise.
func purchasesRelied(old, s *season.Season) (relied []string) {
	if !s.Plan.Map.Given() {
		return nil
	}
	before, after := surroundings(old), surroundings(s)
	for _, t := range settle.Transfers(s.Season) {
		was, known := before[t.Seq]
		is, land, buyer := after[t.Seq], s.LandName(t.Land), s.OwnerName(t.To.Owner)
		switch {
		case t.Way != scoreboard.Bought || !known:
		case was.from != is.from:
			relied = append(relied, fmt.Sprintf("%s bought %s, which would have been %s's.", buyer, land, s.OwnerName(is.from)))
		case was.bordered && !is.bordered:
			relied = append(relied, fmt.Sprintf("%s bought %s, and would have had no land next to it.", buyer, land))
		}
	}
	return relied
}

// surrounding is whose a land was when it was bought, and whether the buyer had one next to it.
type surrounding struct {
	from     scoreboard.HolderID
	bordered bool
}

func surroundings(s *season.Season) map[uint64]surrounding {
	all, holdings := map[uint64]surrounding{}, scoreboard.Holdings{}
	for _, t := range settle.Transfers(s.Season) {
		if land := s.Plan.Map.Land(t.Land); land != nil && t.Way == scoreboard.Bought {
			around := surrounding{from: t.From.Owner}
			for _, next := range land.Neighbours {
				around.bordered = around.bordered || holdings[next.ID].Owner == t.To.Owner
			}
			all[t.Seq] = around
		}
		holdings[t.Land] = t.To
	}
	return all
}
