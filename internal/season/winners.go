package season

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/settle"
	"skald/internal/state"
)

// Winners returns who has won a finished campaign, and their team if they won as one.
// It is worked out afresh, so that a ruling or a late game is reflected.
func (s *Season) Winners() (players []events.PlayerID, team string) {
	if !s.Finished {
		return nil, ""
	}
	if s.Plan.Winner == plan.ByLastRound && len(s.StagesToCome()) == 0 {
		players, team = s.wonRound(s.Rounds[len(s.Rounds)-1])
		return slices.DeleteFunc(players, func(id events.PlayerID) bool { return s.Player(id).Dropped }), team
	}
	if !slices.ContainsFunc(s.ActivePlayers(), s.OnRecord) {
		return nil, ""
	}
	leaders := first(settle.Standings(s.Season, settle.Query{Players: s.ActivePlayers(), Teams: s.Plan.Winner == plan.ByTeams}))
	for _, row := range leaders {
		players = append(players, row.Players...)
		if row.Player != "" {
			players = append(players, row.Player)
		}
	}
	if len(leaders) == 1 {
		team = leaders[0].Team
	}
	return players, team
}

// wonRound returns the team that won more tables or, without teams, the winners of each.
func (s *Season) wonRound(r *state.Round) (players []events.PlayerID, team string) {
	switch {
	case r.Method == plan.Knockout:
		return state.Except(s.Through(r), []events.PlayerID{""}), ""
	case s.StageOf(r).Tie != "":
		return s.tookLastStage()
	}
	lead := 0
	for _, t := range s.Tables(r) {
		won := t.Winners()
		players = append(players, won...)
		switch {
		case !t.Decided():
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
