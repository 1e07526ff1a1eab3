package campaign

import (
	"github.com/aymanbagabas/go-udiff/lcs"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
)

// LineChange is a line of a corrected log, beside the log before it. A line
// that was added has no Before, and one that was removed no After.
type LineChange struct {
	Line   string `json:"line"`
	Before int    `json:"before,omitempty"` // the action's number
	After  int    `json:"after,omitempty"`
}

// Kept reports whether both logs have the line.
func (c LineChange) Kept() bool { return c.Before != 0 && c.After != 0 }

// compareLines lays a corrected log beside the actions in force, kept lines too.
func compareLines(s *State, before *board.History, corrected []events.Text) (changes []LineChange) {
	old := actionsInForce(before)
	for _, pair := range pairLines(linesOf(old), corrected) {
		change := LineChange{After: pair.new + 1}
		if pair.old >= 0 {
			change.Before, change.Line = old[pair.old].Number, battlelog.Spell(old[pair.old].Line, s.PlayerName)
		} else {
			change.Line = battlelog.Spell(corrected[pair.new], s.PlayerName)
		}
		changes = append(changes, change)
	}
	return changes
}

// linePair is a line's index in each of two logs, or -1 in the one that lacks it.
type linePair struct{ old, new int }

func pairLines(before, after []events.Text) (pairs []linePair) {
	i, j := 0, 0
	end := lcs.Diff{Start: len(before), End: len(before), ReplStart: len(after), ReplEnd: len(after)}
	for _, diff := range append(lcs.DiffLines(asStrings(before), asStrings(after)), end) {
		for ; i < diff.Start; i, j = i+1, j+1 {
			pairs = append(pairs, linePair{i, j})
		}
		for ; i < diff.End; i++ {
			pairs = append(pairs, linePair{i, -1})
		}
		for ; j < diff.ReplEnd; j++ {
			pairs = append(pairs, linePair{-1, j})
		}
	}
	return pairs
}

func asStrings(lines []events.Text) []string {
	plain := make([]string, len(lines))
	for i, line := range lines {
		plain[i] = string(line)
	}
	return plain
}
