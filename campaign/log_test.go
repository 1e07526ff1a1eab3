package campaign

import (
	"strings"
	"testing"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
)

// The export of a full game that was then ended must be fit to import.
func TestOnlyAnEndingMayFollowAFullLog(t *testing.T) {
	full := strings.Repeat("note on\n", game.MaxActions)
	for last, fits := range map[string]bool{"END-GAME": true, "result Amber=1 Jade=0": true, "concede Jade": true, "note on": false, `note"`: false} {
		err := Log{Text: full + last}.Each(func(battlelog.Line) error { return nil })
		if fits && err != nil || !fits && fault.CodeOf(err) != fault.TooLarge {
			t.Errorf("%s: %v", last, err)
		}
	}
}
