package state_test

import (
	"testing"

	"skald/internal/state"
)

func TestOnlyAFrozenSeasonRemembersAnswers(t *testing.T) {
	times := 0
	ask := func(s *state.Season) []int {
		return state.Remember(s, "times", "", func() []int {
			times++
			return []int{times}
		})
	}
	s := &state.Season{}
	ask(s)
	s.Freeze()
	ask(s)[0] = 99
	if again, cloned := ask(s)[0], ask(s.Clone())[0]; again != 2 || cloned != 3 {
		t.Errorf("asked again it gives %d, and its clone %d; want 2 and 3", again, cloned)
	}
}
