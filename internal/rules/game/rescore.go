package game

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/mechanism"
)

// rescore works out afresh the lines that are not banked, and emits the changes. A rule
// that goes unit by unit is asked only about the pieces that have changed since they were scored.
func (d *decision) rescore() {
	defer d.Env.BorrowRoom()()
	// The formulas see only banked points, so that no line can feed on itself.
	whole := *d.Board
	whole.Score = slices.DeleteFunc(slices.Clone(whole.Score), func(l *events.ScoreLine) bool { return !l.Banked })
	changed := whole
	changed.Pieces = d.changedPieces()
	stale := d.staleLines(changed.Pieces)

	var fresh []events.ScoreLine
	for _, player := range whole.Players() {
		for i, rule := range d.scoresAt(mechanism.EveryLine) {
			d.Env.Board = &whole
			if rule.UnitByUnit {
				d.Env.Board = &changed
			}
			fresh = d.appendLinesOf(fresh, rule, ruleKey(i), player, stale)
		}
		fresh = append(fresh, d.overCaps(player, mechanism.EveryLine, fresh)...)
		if total := d.totalAfter(player, stale, fresh); total < 0 {
			fresh = append(fresh, events.ScoreLine{Player: player, Key: "floor", Rule: "A total never falls below zero", Points: -total})
		}
	}
	d.Env.Board = d.Board
	if d.hasRoomFor(len(d.Board.Score) - len(stale) + len(fresh)) {
		d.replaceLines(stale, fresh)
		d.scored = d.Board.Pieces
	}
}

// changedPieces relies on the fold, which replaces a piece that it changes.
func (d *decision) changedPieces() (changed []*board.Piece) {
	for i, piece := range d.Board.Pieces {
		if i >= len(d.scored) || piece != d.scored[i] {
			changed = append(changed, piece)
		}
	}
	return changed
}

func (d *decision) staleLines(changed []*board.Piece) lineSet {
	ids := make(map[string]bool, len(changed))
	for _, piece := range changed {
		ids[string(piece.ID)] = true
	}
	return d.linesThat(func(line *events.ScoreLine) bool {
		rule, item := d.ruleOf(line.Key)
		return !line.Banked && (rule == nil || !rule.UnitByUnit || ids[item])
	})
}

// totalAfter returns a player's VP once some lines have been replaced.
func (d *decision) totalAfter(player events.PlayerID, stale lineSet, fresh []events.ScoreLine) int {
	total, _ := d.Board.Points(player)
	for _, line := range stale {
		if line.Player == player && !line.Control {
			total -= line.Points
		}
	}
	for _, line := range fresh {
		if line.Player == player && !line.Control {
			total += line.Points
		}
	}
	return total
}
