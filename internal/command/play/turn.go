package play

import (
	"regexp"
	"strconv"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
)

// mostRoundsAhead is how far beyond the round being played a line may be.
const mostRoundsAhead = 100

var roundAndTurn = regexp.MustCompile(`^([0-9]{1,6})(?:\.([0-9]{1,6}))?$`)

// readTurn reads R.T as a turn of a game. R is enough where a round has one turn, and 0 is the muster.
func readTurn(b *board.Board, text string) (turn events.Moment, err error) {
	parts := roundAndTurn.FindStringSubmatch(text)
	if parts == nil {
		return turn, fault.New(fault.Usage, "%s is no turn", fault.Quote(text)).Try("Write 3.1 for the first turn of round 3.")
	}
	turn.Round, _ = strconv.Atoi(parts[1]) // the pattern lets only digits through
	turn.Turn, _ = strconv.Atoi(parts[2])
	turns := b.TurnsInRound()
	if parts[2] == "" && turn.Round > 0 && turns == 1 {
		turn.Turn = 1
	}
	switch {
	case turn == events.Moment{}:
	case b.StartedAt == 0:
		return turn, fault.New(fault.Impossible, "the game has not started, so it has no turn %s", text).
			Try(`Record "start" first.`)
	case turn.Round == 0 || turn.Turn == 0 || turn.Turn > turns:
		round := max(1, turn.Round)
		return turn, fault.New(fault.UnknownName, "this game has no turn %s", text).
			Try("Round %d ends with turn %[1]d.%d.", round, turns)
	case turn.Round > b.Turn.Round+mostRoundsAhead:
		return turn, fault.New(fault.TooLarge, "turn %s is more than %d rounds ahead", text, mostRoundsAhead).
			Try("The game is in turn %s.", b.Now())
	}
	return turn, nil
}

// turnIsOpen reports whether the latest turn has yet to end.
func turnIsOpen(b *board.Board) bool { return b.Outcome == nil && b.Awaiting == "" }

// errNeverBegan refuses a turn that the game cannot be moved on to.
func errNeverBegan(b *board.Board, turn events.Moment) error {
	if b.Outcome == nil {
		return fault.New(fault.Impossible, "turn %s has not begun: the game waits for a roll after turn %s", turn, b.Now()).
			Try(`Record "roll %s" first.`, b.Awaiting)
	}
	return fault.New(fault.Impossible, "the game has no turn %s: it ends in turn %s", turn, b.Now()).
		Try("If it went on, something that was recorded before that is wrong or missing.")
}
