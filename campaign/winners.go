package campaign

import (
	"slices"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/plan"
)

// winners returns who has won a finished campaign, and their team if they won as one.
// It is worked out afresh, so that a ruling or a late game is reflected.
func (s *season) winners() (players []events.PlayerID, team string) {
	if !s.Finished {
		return nil, ""
	}
	if s.plan.Winner == plan.ByLastRound && len(s.toCome()) == 0 {
		players, team = s.wonRound(s.rounds[len(s.rounds)-1])
		return slices.DeleteFunc(players, func(id events.PlayerID) bool { return s.player(id).Dropped }), team
	}
	records := s.records(everyRound)
	for _, place := range s.rank(s.active(), records) {
		if place.Rank == 1 && len(s.games)+len(s.entries) > 0 {
			players = append(players, place.Player)
		}
	}
	return players, ""
}

// wonRound returns the team that won more tables or, without teams, the winners of each.
func (s *season) wonRound(r *round.Round) (players []events.PlayerID, team string) {
	lead := 0
	for _, t := range s.tables(r) {
		won := t.winners()
		switch players = append(players, won...); {
		case !t.settled():
			return nil, ""
		case len(won) == 0 || r.Teams == nil:
		case slices.Contains(r.Teams[0].Players, won[0]):
			lead++
		default:
			lead--
		}
	}
	switch {
	case r.Teams == nil:
		return players, ""
	case lead > 0:
		return slices.Clone(r.Teams[0].Players), r.Teams[0].Team
	case lead < 0:
		return slices.Clone(r.Teams[1].Players), r.Teams[1].Team
	}
	return nil, ""
}
