package season

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/state"
)

// SeedOrder lays out a bracket for so many rounds, so that the best seeds meet last: 0, 3, 1, 2.
func SeedOrder(rounds int) []int {
	order := []int{0}
	for range rounds {
		wider := make([]int, 0, 2*len(order))
		for _, seed := range order {
			wider = append(wider, seed, 2*len(order)-1-seed)
		}
		order = wider
	}
	return order
}

// Through gives, for each match of a knockout's round, who goes on: "" for nobody, or nobody yet.
func (s *Season) Through(r *state.Round) (players []events.PlayerID) {
	for match := range slices.Chunk(r.Bracket, 2) {
		left := state.Except(match, []events.PlayerID{""})
		if len(left) == 2 {
			if t, _ := s.TableOf(r, left[0]); !t.Drawn() {
				left = t.Winners()
			}
		}
		// A draw goes to the higher seed.
		slices.SortFunc(left, func(a, b events.PlayerID) int { return slices.Index(r.Seeds, a) - slices.Index(r.Seeds, b) })
		players = append(players, append(left, "")[0])
	}
	return players
}

func (s *Season) knockoutLength(number int) int {
	stage := s.Plan.Stage(number)
	if begun := s.Rounds.OfStage(number); len(begun) > 0 {
		return (&plan.Stage{Tables: plan.Knockout}).Length(len(begun[0].Seeds))
	}
	if field := len(s.ActivePlayers()); field > 1 {
		return stage.Length(field)
	}
	return stage.Length(stage.Top)
}
