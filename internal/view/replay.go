package view

import (
	"iter"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/state"
)

// turn is the actions in force of one turn, or of the muster.
type turn struct {
	events.TurnBegan
	steps []state.Step
	after board.Board
	ended bool
}

// turns splits a whole history at each start, end-turn and ending, and after a roll that the game waited for.
func turns(h *board.History) iter.Seq[turn] {
	return func(yield func(turn) bool) {
		var t turn
		for action, after := range h.InForce() {
			// Notes on a finished game belong to its last turn.
			if t.ended && t.after.Outcome == nil {
				if !yield(t) {
					return
				}
				t = turn{TurnBegan: t.after.Turn, after: t.after}
			}
			t.steps, t.after = append(t.steps, state.Step{t.after, action}), after
			t.ended = after.Outcome != nil || slices.ContainsFunc(action.Effects, closesTurn)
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

// Replay returns a game turn by turn, without the lines that were undone or struck.
func Replay(l *state.Loaded, id events.GameID) (frames []Frame, err error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return nil, err
	}
	p := newPresenter(l, g)
	for t := range turns(&g.History) {
		frame := Frame{Round: t.Round, Turn: t.Turn, Acting: state.PlayerNames(&p.Campaign, t.Players), Game: p.show(&t.after)}
		for _, s := range t.steps {
			frame.Actions = append(frame.Actions, viewAction(&p.Campaign, &g.History, s.Before, s.Action))
		}
		frames = append(frames, frame)
	}
	return frames, nil
}

// Export returns a game's battle log as now in force. Importing it gives the
// same board and score, dice included.
func Export(l *state.Loaded, id events.GameID) (string, error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return "", err
	}
	var log strings.Builder
	for _, action := range g.History.Actions() {
		if action.InForce() {
			log.WriteString(battlelog.Spell(action.Line, l.PlayerName) + "\n")
		}
	}
	// Totals from paper are the same by any rules.
	if b := &g.History.Board; b.StartedAt != 0 && (b.Outcome == nil || !b.Outcome.Paper) {
		log.WriteString(g.ScoreNote().String() + "\n")
	}
	return log.String(), nil
}
