package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// News is something that happened in a campaign, in a sentence.
type News struct {
	Seq  uint64        `json:"seq"` // of its event
	At   time.Time     `json:"at"`
	Says string        `json:"says"`
	Game events.GameID `json:"game,omitempty"`
}

// NewsOf puts events into words, in their order. It leaves out those that are no news.
func NewsOf(l *state.Loaded, happened []events.Event) ([]News, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	news, lands := []News{}, landNewsOf(s)
	for _, event := range happened {
		says := lands.after(tellOf(s, event.Payload), s, event)
		if says != "" {
			news = append(news, News{event.Seq, event.At, says, event.Game()})
		}
	}
	return news, nil
}

// tellers each word the events of one subject, and have nothing to say of the others.
var tellers = []func(*season.Season, events.Payload) string{tellOfPeople, tellOfRounds, tellOfGames, tellOfGoods, tellOfRules, tellOfCalendar}

func tellOf(s *season.Season, payload events.Payload) string {
	for _, tell := range tellers {
		if says := tell(s, payload); says != "" {
			return says
		}
	}
	return ""
}

func tellOfPeople(s *season.Season, payload events.Payload) string {
	switch e := payload.(type) {
	case events.CampaignCreated:
		return e.Name + " began."
	case events.PlayerJoined:
		return s.PlayerName(e.Player) + " joined."
	case events.PlayerRenamed:
		return fmt.Sprintf("%s is now called %s.", e.Was, e.Name)
	case events.PlayerDropped:
		return s.PlayerName(e.Player) + " dropped out."
	case events.FactionSet:
		return s.PlayerName(e.Player) + " plays " + cmp.Or(e.Faction, "no faction") + "."
	case events.PlayerReturned:
		return s.PlayerName(e.Player) + " came back."
	case events.OrganiserAdded:
		return cmp.Or(e.Name, s.PlayerName(e.Player)) + " became an organiser."
	case events.OrganiserRemoved:
		return cmp.Or(e.Name, s.PlayerName(e.Player)) + " is no longer an organiser."
	case events.TeamSet:
		return fmt.Sprintf("Team %s is %s.", e.Team, cmp.Or(s.ListNames(e.Players), "no more"))
	}
	return ""
}

func tellOfGames(s *season.Season, payload events.Payload) string {
	switch e := payload.(type) {
	case events.GameConfirmed:
		return tellOfResult(s, e)
	case events.DisputeOpened:
		return fmt.Sprintf("%s disputed game %s.", cmp.Or(s.PlayerName(e.Player), "An organiser"), e.Game)
	case events.DisputeWithdrawn:
		return fmt.Sprintf("The dispute over game %s was withdrawn.", e.Game)
	case events.RulingMade:
		if e.Agreed {
			return fmt.Sprintf("Game %s was %s by agreement.", e.Game, e.Verdict)
		}
		return fmt.Sprintf("Game %s was %s by a ruling.", e.Game, e.Verdict)
	case events.ScenarioAdded:
		return fmt.Sprintf("The scenario %s was added.", e.Scenario)
	}
	return ""
}

// tellOfResult gives the result as it stands now, and only for the revision that is in force.
func tellOfResult(s *season.Season, e events.GameConfirmed) string {
	result := s.Result(e.Game)
	switch {
	case result.Friendly:
		return ""
	case result.Revision != e.Revision || !result.Counts:
		return fmt.Sprintf("Game %s (%s) was confirmed, and later ruled on.", e.Game, s.Versus(result.Seating()))
	}
	outcome := "A draw"
	if winners := result.Winners(); winners != nil {
		outcome = s.ListNames(winners) + " won"
	}
	return fmt.Sprintf("%s at %s: %s.", outcome, result.ScenarioName, season.Scoreline(s.Campaign, result))
}

func tellOfGoods(s *season.Season, payload events.Payload) string {
	switch e := payload.(type) {
	case events.RosterStored:
		return fmt.Sprintf("%s stored a roster of %s and %s points.",
			s.PlayerName(e.Player), names.Counted(len(e.Units), "unit"), battlelog.FormatCost(plan.Cost(e.Units)))
	case events.PointsAllowed:
		if e.Points == 0 {
			return s.PlayerName(e.Player) + " keeps to the usual limits."
		}
		return fmt.Sprintf("%s may pass the limits by %s.", s.PlayerName(e.Player), names.Counted(e.Points, "point"))
	case events.UnitUpgraded:
		return fmt.Sprintf("%s's %s gained %s.", s.PlayerName(e.Player), e.Unit, e.Upgrade)
	case events.EnemySworn:
		return fmt.Sprintf("%s's %s has a sworn enemy: %s.", s.PlayerName(e.Player), e.Unit, e.Enemy.Spell(s.PlayerName))
	case events.OfferTaken, events.TableRolled, events.UnitsFielded:
		return tellOfUnits(s, payload)
	case events.LedgerPosted:
		if e.Unit != "" {
			return tellOfUnitEntry(s, e)
		}
		if e.Game != "" {
			return ""
		}
		entry := EntryOf(s.Campaign, e)
		return fmt.Sprintf("%s: %+d %s. %s.", entry.Holder(), entry.Amount, plan.CurrencyName(entry.Currency), strings.TrimSuffix(entry.Reason, "."))
	}
	return ""
}
