package view

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// reliedOn names the pairings and teams that were made from standings that counted a game.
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
		case events.TeamSet:
			relied = append(relied, fmt.Sprintf("Team %s (%s) was named with this result in the standings.", e.Team, s.ListNames(e.Players)))
		}
	}
	return relied, nil
}

func pairedByStandings(s *season.Season, e events.RoundPaired) []string {
	switch {
	case e.Method == plan.Swiss:
		return []string{fmt.Sprintf("Round %d was paired by the standings: %s.", e.Round, tellOfTables(s, e))}
	case e.Method == plan.Knockout:
		return []string{fmt.Sprintf("Round %d of the knockout was paired with this result in force: %s.", e.Round, tellOfTables(s, e))}
	case e.Round > 1 && s.Rounds.Number(e.Round-1).Stage != e.Stage && s.StageOf(s.Rounds.Number(e.Round-1)).Branches != nil:
		return []string{fmt.Sprintf("The campaign went on to %s with this result in force.", s.Plan.Stage(e.Stage).Name)}
	case e.Teams != nil && e.Teams[0].Role != "":
		first, second := e.Teams[0], e.Teams[1]
		return []string{fmt.Sprintf("In round %d team %s is the %s, on %s to %s's %d.",
			e.Round, first.Team, first.Role, viewTeam(s, first).Score(), second.Team, second.Glory)}
	}
	return nil
}
