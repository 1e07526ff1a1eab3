package state

import (
	"iter"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
)

// DrawnNote begins each comment by which an exported log carries a line that was drawn beside the record.
// As lines of the log they could score, and a game of totals has no turns to put them in.
const DrawnNote = "# Drawn at "

// DrawnNotes writes all that has been drawn, turn by turn.
func (g *Game) DrawnNotes(name func(events.PlayerID) string) (string, error) {
	if !g.Drawn {
		return "", nil
	}
	record, err := g.Record()
	var drawn []events.PictureDrawn
	for _, event := range record {
		if line, ok := event.Payload.(events.PictureDrawn); ok {
			drawn = append(drawn, line)
		}
	}
	slices.SortStableFunc(drawn, func(a, b events.PictureDrawn) int { return CompareMoments(a.At, b.At) })
	var notes strings.Builder
	for _, line := range drawn {
		notes.WriteString(DrawnNote + line.At.String() + ": " + battlelog.Spell(line.Line, name) + "\n")
	}
	return notes.String(), err
}

// FindDrawnNotes yields the moment and the line of each in a log.
func FindDrawnNotes(log string) iter.Seq2[string, string] {
	return func(yield func(moment, line string) bool) {
		for text := range strings.Lines(log) {
			note, isNote := strings.CutPrefix(strings.TrimSpace(text), DrawnNote)
			if moment, line, whole := strings.Cut(note, ": "); isNote && whole && !yield(moment, line) {
				return
			}
		}
	}
}
