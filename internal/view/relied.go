package view

import (
	"cmp"
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// reliedOn names what was settled from standings that counted a game.
func reliedOn(l *state.Loaded, g *state.Game) (relied []string, err error) {
	s, err := season.Of(l)
	if err != nil || g.FirstConfirmed == 0 || g.Opened.Friendly {
		return nil, err
	}
	later := slices.DeleteFunc(slices.Clone(s.Events), func(e *events.Event) bool { return e.Seq < g.FirstConfirmed })
	for i, event := range later {
		cancelled := func(number int) bool {
			return slices.ContainsFunc(later[i:], func(e *events.Event) bool { return e.Payload == events.Payload(events.RoundCancelled{Round: number}) })
		}
		switch e := event.Payload.(type) {
		case events.RoundPaired:
			if !cancelled(e.Round) {
				relied = append(relied, pairedByStandings(s, e)...)
			}
		case events.RoundClosed:
			relied = append(relied, giftsAt(s, e.Round)...)
		case events.TeamSet:
			relied = append(relied, fmt.Sprintf("Team %s (%s) was named with this result in the standings.", e.Team, s.ListNames(e.Players)))
		}
	}
	relied = append(relied, countersAfter(s, g)...)
	if s.Finished {
		relied = append(relied, "The campaign is over, and who won is worked out again from the results. As it stood: "+tellOfWinners(s))
	}
	return relied, nil
}

func pairedByStandings(s *season.Season, e events.RoundPaired) []string {
	switch {
	case e.Method == plan.Swiss:
		return []string{fmt.Sprintf("Round %d was paired by the standings: %s.", e.Round, tellOfTables(s, e))}
	case e.Teams != nil && e.Teams[0].Role != "":
		first, second := e.Teams[0], e.Teams[1]
		return []string{fmt.Sprintf("In round %d team %s is the %s, on %d Glory to %s's %d.", e.Round, first.Team, first.Role, first.Glory, second.Team, second.Glory)}
	}
	return nil
}

func giftsAt(s *season.Season, number int) (relied []string) {
	r := s.Rounds.Number(number)
	for _, gift := range s.StageOf(r).After.Gifts {
		if gift.NeverGained == "" || len(s.Rounds[:number].OfStage(r.Stage)) != s.StageLength(r.Stage) {
			continue
		}
		var paid []events.PlayerID
		for _, entry := range s.Ledger {
			if entry.Round == number && entry.Reason == events.Literal(gift.Reason) && !slices.Contains(paid, entry.Player) {
				paid = append(paid, entry.Player)
			}
		}
		relied = append(relied, fmt.Sprintf("%s went to %s after round %d, by who had never gained %s.", gift.Reason, cmp.Or(s.ListNames(paid), "nobody"), number, season.CurrencyName(gift.NeverGained)))
	}
	return relied
}

// countersAfter names the later games whose players began with counters for their defeats.
func countersAfter(s *season.Season, g *state.Game) (relied []string) {
	var later []string
	for _, r := range s.Rounds[min(g.Opened.Round, len(s.Rounds)):] {
		for _, result := range s.ResultsIn(r.Round) {
			if !result.Void && slices.ContainsFunc(result.Players(), g.HasPlayer) {
				later = append(later, string(result.Game))
			}
		}
	}
	for _, counter := range s.Plan.Losses.Names() {
		if later != nil {
			relied = append(relied, fmt.Sprintf("%s in %s came from defeats, with this result counted.", season.CurrencyName(counter), names.And(later)))
		}
	}
	return relied
}
