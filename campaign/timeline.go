package campaign

import (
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

// Timeline lists every action of a game as it happened, those that were taken back too.
func Timeline(a Archive, id events.GameID) (steps []Step, err error) {
	g, err := recalledGame(a, id)
	if err != nil {
		return nil, err
	}
	state := a.State()
	var so board.History
	for _, action := range g.history.Actions() {
		before := so.Board
		so.Append(action)
		steps = append(steps, Step{
			ActionView: viewAction(&state, &g.history, before, action), InForce: action.InForce(),
			Round: before.Turn.Round, Turn: before.Turn.Turn, Acting: playerNames(&state, before.Turn.Players),
			Totals: outcomeOf(&state, &so.Board).Totals,
		})
	}
	return steps, nil
}
