package state

import (
	"iter"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// Turn is the actions in force of one turn, or of the muster.
type Turn struct {
	events.TurnBegan
	Steps []Step
	After board.Board
	Ended bool
}

// Turns splits a whole history at each start, end-turn and ending, and after a roll that the game waited for.
func Turns(h *board.History) iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		var t Turn
		for action, after := range h.InForce() {
			// Notes on a finished game belong to its last turn.
			if t.Ended && t.After.Outcome == nil {
				if !yield(t) {
					return
				}
				t = Turn{TurnBegan: t.After.Turn, After: t.After}
			}
			t.Steps = append(t.Steps, Step{t.After, action})
			t.After = after
			t.Ended = after.Outcome != nil || slices.ContainsFunc(action.Effects, closesTurn)
		}
		yield(t)
	}
}

func closesTurn(effect events.Effect) bool {
	switch effect.(type) {
	case events.TurnBegan, events.TurnEnded:
		return true
	}
	return false
}
