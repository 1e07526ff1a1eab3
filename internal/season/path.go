package season

import (
	"slices"

	"skald/events"
	"skald/internal/settle"
)

// Path lists the stages that the campaign goes through. A branch that has been paired stays.
// Beyond a stage that nobody has taken yet, it goes as after a tie.
func (s *Season) Path() (stages []int) {
	for _, r := range s.Rounds {
		if r.Stage != 0 && !slices.Contains(stages, r.Stage) {
			stages = append(stages, r.Stage)
		}
	}
	latest, taker := 0, ""
	if len(stages) > 0 {
		latest = stages[len(stages)-1]
	}
	if s.Plan.Stage(latest).Branches != nil {
		taker = s.Taker(latest)
	}
	for next := s.Plan.Following(latest, taker); next != 0; next = s.Plan.Following(next, "") {
		stages = append(stages, next)
	}
	return stages
}

// Taker names the team that has taken a stage, if that is over.
func (s *Season) Taker(stage int) string { return settle.Takers(s.Season)[stage] }

// tookLastStage returns the team that took the last stage, with its players.
func (s *Season) tookLastStage() (players []events.PlayerID, team string) {
	team = s.Taker(s.Rounds[len(s.Rounds)-1].Stage)
	for _, side := range s.Teams() {
		if side.Team == team {
			players = side.Players
		}
	}
	return players, team
}

// NextStage returns the stage of the first round that is not paired yet, or 0 if there is none.
func (s *Season) NextStage() int {
	if stages := s.StagesToCome(); len(stages) > 0 {
		return stages[0]
	}
	return 0
}
