package view

import (
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/state"
)

// mostShown bounds the frames of one replay times the pieces and score lines in each.
const mostShown = 250_000

// Replay returns a game turn by turn, without the lines that were undone or struck, and how many turns it has.
// It works out only so many frames from an offset, or with a limit of 0 all that follow.
func Replay(l *state.Loaded, id events.GameID, offset, limit int) (frames []Frame, total int, err error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return nil, 0, err
	}
	p, shown := newPresenter(l, g), 0
	for t := range state.Turns(&g.History) {
		total++
		if total <= offset || limit > 0 && total-offset > limit {
			continue
		}
		shown += len(t.After.Pieces) + len(t.After.Score)
		if shown > mostShown {
			return nil, 0, fault.New(fault.TooLarge, "game %s is too large to show more than %d turns of at once", id, len(frames)).
				TryCommand(`Ask the API for fewer, or see one moment with "skald game show".`).TryOnPage("Step through its replay.")
		}
		frame := Frame{Round: t.Round, Turn: t.Turn, Acting: state.PlayerNames(&p.Campaign, t.Players), Game: p.show(&t.After)}
		for _, s := range t.Steps {
			frame.Actions = append(frame.Actions, viewAction(&p.Campaign, &g.History, s.Before, s.Action))
		}
		frames = append(frames, frame)
	}
	return frames, total, nil
}

// Export returns a game's battle log as now in force. Importing it gives the
// same board, score and drawing, dice included.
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
	drawn, err := g.DrawnNotes(l.PlayerName)
	return log.String() + drawn, err
}
