package view

import (
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/state"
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
func compareLines(s *state.Campaign, before *board.History, corrected []events.Text) (changes []LineChange) {
	old := state.ActionsInForce(before)
	for _, pair := range state.PairLines(state.LinesOf(old), corrected) {
		change := LineChange{After: pair.New + 1}
		if pair.Old >= 0 {
			change.Before, change.Line = old[pair.Old].Number, battlelog.Spell(old[pair.Old].Line, s.PlayerName)
		} else {
			change.Line = battlelog.Spell(corrected[pair.New], s.PlayerName)
		}
		changes = append(changes, change)
	}
	return changes
}
