package rounds

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// faceOff gives the two teams their roles: by their score, or if that is equal by a die each.
func faceOff(s *season.Season, roles plan.Roles, random *rand.Rand) []events.Team {
	var teams []events.Team
	for _, side := range s.Teams() {
		teams = append(teams, events.Team{Side: side, Glory: s.ScoreOf(side)})
	}
	leadingFirst := func(a, b events.Team) int { return cmp.Or(b.Glory-a.Glory, slices.Compare(b.Rolls, a.Rolls)) }
	for roles.Leading != "" && leadingFirst(teams[0], teams[1]) == 0 {
		for i := range teams {
			teams[i].Rolls = append(teams[i].Rolls, 1+random.IntN(6))
		}
	}
	slices.SortStableFunc(teams, leadingFirst)
	teams[0].Role, teams[1].Role = roles.Leading, roles.Trailing
	return teams
}

// seatTeams makes a table of players from both teams.
func seatTeams(s *state.Campaign, teams []events.Team, players []events.PlayerID) (seats events.Table, err error) {
	for _, team := range slices.Backward(teams) {
		before := len(seats)
		for _, player := range players {
			if slices.Contains(team.Players, player) {
				seats = append(seats, events.Seated{Player: player, Role: team.Role, Team: team.Team})
			}
		}
		if len(seats) == before {
			return nil, fault.New(fault.Impossible, "the table of %s would have nobody from %s", s.ListNames(players), team.Team).
				Try("Each table needs both teams: change the tables, or the teams.")
		}
	}
	if len(seats) < len(players) {
		return nil, fault.New(fault.Impossible, "not all of %s were in a team when the round was paired", s.ListNames(players)).
			TryCommand(`Set the teams, and pair it again after "skald round cancel".`).
			TryOnPage("Take the pairing back, set the teams, and pair it again.")
	}
	return seats, nil
}
