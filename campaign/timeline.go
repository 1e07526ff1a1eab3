package campaign

import (
	"iter"

	"skald/events"
	"skald/internal/rules/board"
)

// Step is an action, the turn in which it was recorded, and the score that it left. Round 0 is the muster.
type Step struct {
	ActionView
	InForce bool     `json:"in_force"` // it is no undo, and was neither undone nor struck
	Round   int      `json:"round"`
	Turn    int      `json:"turn"`
	Acting  []string `json:"acting,omitempty"`
	Totals  []Total  `json:"totals"`
}

// Actions lists every action of a game, those that were undone or struck too.
func Actions(a Archive, id events.GameID) (list []ActionView, err error) {
	g, err := recalledGame(a, id)
	if err != nil {
		return nil, err
	}
	state := a.State()
	for s := range asRecorded(&g.history) {
		list = append(list, viewAction(&state, &g.history, s.before, s.action))
	}
	return list, nil
}

// Timeline is [Actions] with the turn and the score of each.
func Timeline(a Archive, id events.GameID) (steps []Step, err error) {
	g, err := recalledGame(a, id)
	if err != nil {
		return nil, err
	}
	state := a.State()
	for s, after := range asRecorded(&g.history) {
		turn := s.before.Turn
		steps = append(steps, Step{
			ActionView: viewAction(&state, &g.history, s.before, s.action), InForce: s.action.InForce(),
			Round: turn.Round, Turn: turn.Turn, Acting: playerNames(&state, turn.Players), Totals: outcomeOf(&state, after).Totals,
		})
	}
	return steps, nil
}

// asRecorded yields every action of a whole history, and the board that it left at the time.
func asRecorded(h *board.History) iter.Seq2[step, *board.Board] {
	return func(yield func(step, *board.Board) bool) {
		var so board.History
		for _, action := range h.Actions() {
			before := so.Board
			if so.Append(action); !yield(step{before, action}, &so.Board) {
				return
			}
		}
	}
}
