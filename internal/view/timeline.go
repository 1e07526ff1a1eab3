package view

import (
	"iter"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/state"
)

// Step is an action, the turn in which it was recorded, and the score that it left. Round 0 is the muster.
type Step struct {
	Action
	InForce bool     `json:"in_force"` // it is no undo, and was neither undone nor struck
	Round   int      `json:"round"`
	Turn    int      `json:"turn"`
	Acting  []string `json:"acting,omitempty"`
	Totals  []Total  `json:"totals"`
}

// Actions lists every action of a game in the order of play, those that were undone or struck too.
func Actions(l *state.Loaded, id events.GameID) (list []Action, err error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return nil, err
	}
	for s := range asRecorded(&g.History) {
		list = append(list, viewAction(&l.Campaign, &g.History, s.Before, s.Action))
	}
	return list, nil
}

// Timeline is [Actions] with the turn and the score of each.
func Timeline(l *state.Loaded, id events.GameID) (steps []Step, err error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return nil, err
	}
	for s, after := range asRecorded(&g.History) {
		turn := s.Before.Turn
		steps = append(steps, Step{
			Action: viewAction(&l.Campaign, &g.History, s.Before, s.Action), InForce: s.Action.InForce(),
			Round: turn.Round, Turn: turn.Turn, Acting: state.PlayerNames(&l.Campaign, turn.Players), Totals: OutcomeOf(&l.Campaign, after).Totals,
		})
	}
	return steps, nil
}

// asRecorded yields every action of a whole history, and the board that it left at the time.
func asRecorded(h *board.History) iter.Seq2[state.Step, *board.Board] {
	return func(yield func(state.Step, *board.Board) bool) {
		var so board.History
		for _, action := range h.AsPlayed() {
			before := so.Board
			so.Append(action)
			if !yield(state.Step{Before: before, Action: action}, &so.Board) {
				return
			}
		}
	}
}
