package state

import (
	"iter"
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
)

// ByCommand splits events into the runs that were stored together.
func ByCommand(all []events.Event) iter.Seq[[]events.Event] {
	return func(yield func([]events.Event) bool) {
		for len(all) > 0 {
			end := slices.IndexFunc(all, func(e events.Event) bool { return e.Command != all[0].Command })
			if end < 0 {
				end = len(all)
			}
			if !yield(all[:end]) {
				return
			}
			all = all[end:]
		}
	}
}

// LinePair is a line's index in each of two logs, or -1 in the one that lacks it.
type LinePair struct{ Old, New int }

// PairLines lays two logs side by side.
func PairLines(before, after []events.Text) (pairs []LinePair) {
	i, j := 0, 0
	end := lcs.Diff{Start: len(before), End: len(before), ReplStart: len(after), ReplEnd: len(after)}
	for _, diff := range append(lcs.DiffLines(asStrings(before), asStrings(after)), end) {
		for ; i < diff.Start; i, j = i+1, j+1 {
			pairs = append(pairs, LinePair{i, j})
		}
		for ; i < diff.End; i++ {
			pairs = append(pairs, LinePair{i, -1})
		}
		for ; j < diff.ReplEnd; j++ {
			pairs = append(pairs, LinePair{-1, j})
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

// ActionsInForce lists the actions that shape a game as it stands.
func ActionsInForce(h *board.History) []board.Action {
	return slices.DeleteFunc(slices.Clone(h.AsPlayed()), func(action board.Action) bool { return !action.InForce() })
}

// LinesOf returns the line of each action.
func LinesOf(actions []board.Action) []events.Text {
	lines := make([]events.Text, len(actions))
	for i, action := range actions {
		lines[i] = action.Line
	}
	return lines
}

// SpellLines writes stored lines with the names that players have now.
func SpellLines(s *Campaign, lines []events.Text) []string {
	spelled := make([]string, len(lines))
	for i, line := range lines {
		spelled[i] = battlelog.Spell(line, s.PlayerName)
	}
	return spelled
}

// Step is an action, and the board that it met.
type Step struct {
	Before board.Board
	Action board.Action
}
