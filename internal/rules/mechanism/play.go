package mechanism

import (
	"iter"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
)

// Play is one action in the making. It works on a copy of the board, so a
// refusal halfway changes nothing.
type Play struct {
	Board   *board.Board
	Env     *formula.Env
	Effects events.Effects
	// Given holds what the line's keys name, for those that a mechanism or a dice table adds.
	Given map[string]string

	set  Set
	name func(events.PlayerID) string
}

// Begin starts an action on a board.
func (s Set) Begin(b board.Board, name func(events.PlayerID) string) *Play {
	return &Play{Board: &b, Env: &formula.Env{Board: &b, Forgives: true}, Given: map[string]string{}, set: s, name: name}
}

// Propose does what a line asks for, unless a mechanism forbids it.
func (p *Play) Propose(effect events.Effect) error {
	for m := range having[guard](p.set) {
		if err := m.allow(p, effect); err != nil {
			return err
		}
	}
	p.Emit(effect)
	return nil
}

// Emit does what the rules have decided, and lets the mechanisms react.
func (p *Play) Emit(effects ...events.Effect) {
	for _, effect := range effects {
		p.Effects = append(p.Effects, effect)
		p.Board.Fold(effect)
		for m := range having[reactor](p.set) {
			m.after(p, effect)
		}
	}
}

// GoTo brings a unit to where a marker lies, unless a mechanism forbids it.
func (p *Play) GoTo(unit, marker *board.Piece) error {
	if unit.Place == marker.Place && marker.At == nil {
		return nil
	}
	return p.Propose(events.Moved{Piece: unit.ID, Place: marker.Place, At: marker.At})
}

// Owed lists the dice that the mechanisms are waiting for.
func (p *Play) Owed() (debts []events.Debt) {
	for m := range having[creditor](p.set) {
		debts = append(debts, m.owed(p)...)
	}
	return debts
}

// Reminders lists what the mechanisms have to say now.
func (p *Play) Reminders() (texts []events.Text) {
	for m := range having[prompter](p.set) {
		texts = append(texts, m.reminders(p)...)
	}
	return texts
}

// Spell writes wording out with the players' names.
func (p *Play) Spell(text events.Text) string { return text.Spell(p.name) }

// Refuse says that the rules forbid something. Players, pieces and places among
// the arguments are written out by name.
func (p *Play) Refuse(format string, args ...any) *fault.Error {
	spelled := make([]any, len(args))
	for i, arg := range args {
		spelled[i] = p.spellArg(arg)
	}
	return fault.New(fault.Impossible, format, spelled...)
}

func (p *Play) spellArg(arg any) any {
	switch a := arg.(type) {
	case events.PlayerID:
		return p.name(a)
	case events.Text:
		return p.Spell(a)
	case *board.Place:
		return p.Spell(board.Label(a.ID))
	case *board.Piece:
		if a.Marker {
			return p.Spell(a.Label())
		}
		return a.ID
	}
	return arg
}

// unitMove picks out a unit's move, which is what most guards are about.
func (p *Play) unitMove(effect events.Effect) (unit *board.Piece, to *board.Place, ok bool) {
	move, ok := effect.(events.Moved)
	if !ok || p.Board.Piece(move.Piece).Marker {
		return nil, nil, false
	}
	return p.Board.Piece(move.Piece), p.Board.Place(move.Place), true
}

// taking picks out the taking of a kind of marker.
func (p *Play) taking(kind string, effect events.Effect) (marker, unit *board.Piece, ok bool) {
	taken, ok := effect.(events.Taken)
	if !ok || p.Board.Piece(taken.Marker).Kind != kind {
		return nil, nil, false
	}
	return p.Board.Piece(taken.Marker), p.Board.Piece(taken.Unit), true
}

// rollOn picks out a roll on a table.
func rollOn(table string, effect events.Effect) (events.Rolled, bool) {
	roll, ok := effect.(events.Rolled)
	return roll, ok && roll.Table == table
}

// passes makes a unit the formulas' "it", and asks a test that a file may leave out.
func (p *Play) passes(unit *board.Piece, test *formula.Expr) bool {
	p.Env.It = formula.OfPiece(unit)
	return p.Env.Allows(test)
}

// recall returns what a mechanism has remembered, or 0.
func (p *Play) recall(key string) int { return p.Board.Memory[key].Value }

func having[Hook any](set Set) iter.Seq[Hook] {
	return func(yield func(Hook) bool) {
		for _, m := range set {
			if hook, ok := m.(Hook); ok && !yield(hook) {
				return
			}
		}
	}
}
