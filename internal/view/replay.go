package view

import (
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/state"
)

// Replay returns a game turn by turn, without the lines that were undone or struck.
func Replay(l *state.Loaded, id events.GameID) (frames []Frame, err error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return nil, err
	}
	p := newPresenter(l, g)
	for t := range state.Turns(&g.History) {
		frame := Frame{Round: t.Round, Turn: t.Turn, Acting: state.PlayerNames(&p.Campaign, t.Players), Game: p.show(&t.After)}
		for _, s := range t.Steps {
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
	for _, action := range g.History.AsPlayed() {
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
