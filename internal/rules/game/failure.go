package game

import (
	"errors"
	"slices"

	"skald/internal/fault"
)

// waysOut are the lines by which any game can be given a result, whatever is wrong with its scenario.
var waysOut = []string{"start", "result", "concede"}

// checkFormulas says what follows from a formula that has failed. It counts as nothing, and play goes on;
// but no winner is worked out from it, and a line that takes too much work is not recorded.
func (d *decision) checkFormulas() error {
	failure := d.Env.Err()
	if failure == nil {
		failure = d.doubt
	}
	if refusal, failed := errors.AsType[*fault.Error](failure); failed && !slices.Contains(waysOut, d.line.Verb) {
		return refusal.TryCommand(`The game is as it was; "result" or "concede" will end it.`).
			TryOnPage("The game is as it was; it can be ended with totals from paper.")
	}
	if slip, slipped := errors.AsType[*fault.Error](d.Env.Slip()); slipped && d.Warn != nil {
		d.Warn("It is recorded, but %s, and counts as nothing.", slip.Cause)
	}
	return nil
}

// hasRoomFor reports whether the game can have so many score lines.
func (d *decision) hasRoomFor(lines int) bool {
	if lines > maxScoreLines {
		d.doubt = fault.New(fault.TooLarge, "a game has at most %d score lines", maxScoreLines)
	}
	return lines <= maxScoreLines
}
