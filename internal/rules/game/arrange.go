package game

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
)

// Arrange puts the lines of an end-of-game sheet in an order in which they can be recorded. They tell how things
// stood at the end, so one that ends the game by itself, as the death of a warcaster does, goes after the others.
// It then stands in for the sheet's last line, which ends the game otherwise.
func (r Referee) Arrange(b board.Board, lines []battlelog.Line) ([]battlelog.Line, error) {
	if len(lines) == 0 {
		return nil, nil
	}
	// A trial needs faces, but none that anyone will see.
	r.Dice, r.Warn = func(int) int { return 1 }, nil
	trial := board.Resume(b, func() (*board.History, error) {
		return nil, fault.New(fault.Impossible, "a sheet cannot take a line back").Try("Undo it at the table.")
	})
	closing := lines[len(lines)-1]
	var arranged, endings []battlelog.Line
	var reasons []events.Text
	for _, line := range lines[:len(lines)-1] {
		action, err := r.Decide(&trial, line)
		if err != nil {
			return nil, err
		}
		if outcome := outcomeOf(action); outcome != nil {
			endings = append(endings, line)
			reasons = append(reasons, outcome.Because)
			continue
		}
		trial.Append(action)
		arranged = append(arranged, line)
	}
	switch len(endings) {
	case 0:
		return append(arranged, closing), nil
	case 1:
		return r.closeWith(&trial, arranged, endings[0], closing)
	}
	return nil, r.twoEndings(reasons[0], reasons[1])
}

// closeWith ends a sheet with the line that ends the game by itself, unless its last line names another outcome.
func (r Referee) closeWith(trial *board.History, arranged []battlelog.Line, ending, closing battlelog.Line) ([]battlelog.Line, error) {
	ticked, err := r.Decide(trial, ending)
	if err != nil {
		return nil, err
	}
	named, err := r.Decide(trial, closing)
	if err != nil {
		return nil, err
	}
	a, b := outcomeOf(ticked), outcomeOf(named)
	switch {
	case a == nil: // the lines that now come before it have made it harmless
		return append(arranged, ending, closing), nil
	case len(closing.Tokens) > 0 && b != nil && !sameResult(a, b):
		return nil, r.twoEndings(a.Because, b.Because)
	}
	return append(arranged, ending), nil
}

func (r Referee) twoEndings(one, other events.Text) error {
	both := (one + "; " + other).Spell(r.Players.Name)
	return fault.New(fault.Ambiguous, "the game ends twice on this sheet: %s", both).Try("Keep the one that came first.")
}

func sameResult(a, b *events.Finished) bool {
	return a.Result == b.Result && (a.Winner == nil || slices.Equal(a.Winner.Players, b.Winner.Players))
}

func outcomeOf(action board.Action) *events.Finished {
	for _, effect := range action.Effects {
		if finished, ok := effect.(events.Finished); ok {
			return &finished
		}
	}
	return nil
}
