package view

import (
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
)

// homeTasks names those who have yet to be given a home, on a map that has them.
func homeTasks(s *season.Season) []Task {
	m := &s.Plan.Map
	if !m.Homes || s.Finished {
		return nil
	}
	var owners []scoreboard.HolderID
	if m.Board.ByTeams {
		for _, team := range s.TeamNames() {
			owners = append(owners, scoreboard.HolderID{Team: team})
		}
	} else {
		for _, player := range s.ActivePlayers() {
			owners = append(owners, scoreboard.HolderID{Player: player})
		}
	}
	var homeless []string
	holdings := s.Holdings()
	for _, owner := range owners {
		if !holdings.HasHome(&m.Board, owner) {
			homeless = append(homeless, s.HolderName(owner))
		}
	}
	if homeless == nil {
		return nil
	}
	return []Task{{Kind: HomeTask, Says: "Give a home on the map to " + names.And(homeless) + "."}}
}
