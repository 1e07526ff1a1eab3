package state

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Teams lists the teams as they are now.
func (s *Campaign) Teams() []events.Side {
	var seats events.Table
	for _, player := range s.Players {
		if player.Team != "" {
			seats = append(seats, events.Seated{Player: player.ID, Team: player.Team})
		}
	}
	return SidesAt(seats)
}

// TeamNames lists their names.
func (s *Campaign) TeamNames() (list []string) {
	for _, team := range s.Teams() {
		list = append(list, team.Team)
	}
	return list
}

// checkIsNoTeam refuses a name that a team has.
func (s *Campaign) checkIsNoTeam(name string) error {
	if _, err := names.Find("team", name, s.TeamNames()); err == nil {
		return fault.New(fault.Duplicate, "%s is the name of a team", name).Try("Choose another.")
	}
	return nil
}

// CheckTwoTeams refuses unless there are two teams, and these players are all in one.
func (s *Campaign) CheckTwoTeams(players []events.PlayerID) error {
	const cure = `Name each with "skald team set TEAM NAME…".`
	if teams := s.Teams(); len(teams) != 2 {
		return fault.New(fault.Impossible, "the round needs two teams, and there are %d", len(teams)).
			TryCommand(cure).
			TryOnPage("Put every player in a team, under “Teams”.")
	}
	if loners := slices.DeleteFunc(slices.Clone(players), func(id events.PlayerID) bool { return s.Player(id).Team != "" }); len(loners) > 0 {
		return fault.New(fault.Impossible, "there is no team for %s", s.ListNames(loners)).
			TryCommand(cure).
			TryOnPage("Put every player in a team, under “Teams”.")
	}
	return nil
}
