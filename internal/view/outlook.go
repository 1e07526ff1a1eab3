package view

import (
	"fmt"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// outlook is all that follows from a season's results, to be compared with that of another.
type outlook struct {
	standings []Standing
	titles    []Title
	winners   []string
	fates     fates
}

func outlookOf(s *season.Season, keep []events.PlayerID) outlook {
	winners, _ := s.Winners()
	return outlook{standings: standingRows(s, settle.Query{}, keep...), titles: titlesOf(s), winners: s.Names(winners), fates: fatesOf(s)}
}

func (o outlook) dropped(s *season.Season) (ids []events.PlayerID) {
	for _, row := range o.standings {
		if row.Dropped {
			ids = append(ids, s.PlayerCalled(row.Player).ID)
		}
	}
	return ids
}

func (o outlook) changesTo(now outlook) (changes []string) {
	tell := func(what string, before, after []string) {
		if !slices.Equal(before, after) {
			changes = append(changes, fmt.Sprintf("%s: %s, in place of %s.", what, orNobody(after), orNobody(before)))
		}
	}
	for _, title := range now.titles {
		if i := slices.IndexFunc(o.titles, func(old Title) bool { return old.ID == title.ID }); i >= 0 {
			tell(title.Name, o.titles[i].Leaders, title.Leaders)
		}
	}
	tell("The campaign's winners", o.winners, now.winners)
	return changes
}

func orNobody(players []string) string {
	if len(players) == 0 {
		return "nobody"
	}
	return names.And(players)
}

// termsRelied tells of the games that were played on terms which they would no longer have.
func termsRelied(old, s *season.Season) (relied []string) {
	if !old.Plan.HasTerms() && !s.Plan.HasTerms() {
		return nil
	}
	before, after := settle.AllTerms(old.Season), settle.AllTerms(s.Season)
	for _, result := range s.Results {
		was, counted := before[result.Game]
		now, counts := after[result.Game]
		if !counted || !counts {
			continue
		}
		if was.Refusal == "" && now.Refusal != "" {
			relied = append(relied, fmt.Sprintf("Game %s would have been refused: %s.", result.Game, now.Refusal.Spell(s.PlayerName)))
		}
		if was.StakeRefusal == "" && now.StakeRefusal != "" {
			relied = append(relied, fmt.Sprintf("%s could not have attacked %s in game %s: %s. The stake stands.",
				s.PlayerName(now.Attacker), s.LandName(result.Stake), result.Game, now.StakeRefusal.Spell(s.PlayerName)))
		}
		for _, seat := range result.Seats {
			relied = append(relied, seatRelied(s, result.Game, seat, was.Players[seat.Player], now.Players[seat.Player])...)
		}
	}
	return relied
}

func seatRelied(s *season.Season, game events.GameID, seat state.Seat, was, now settle.PlayerTerms) (relied []string) {
	name := s.PlayerName(seat.Player)
	over := func(limit *int) bool {
		return limit != nil && seat.Points > (*limit+s.Roster(seat.Player).Allowed)*plan.Hundredths
	}
	if over(now.Army) && !over(was.Army) {
		relied = append(relied, fmt.Sprintf("%s fielded %s points in %s, where the limit would have been %d.",
			name, battlelog.FormatCost(seat.Points), game, *now.Army))
	}
	for _, counter := range slices.Sorted(maps.Keys(now.Counters)) {
		if now.Counters[counter] != was.Counters[counter] {
			relied = append(relied, fmt.Sprintf("%s's %s in %s would have been %d, not %d.",
				name, plan.CurrencyName(counter), game, now.Counters[counter], was.Counters[counter]))
		}
	}
	return relied
}
