package mechanism

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
)

const buried = "buried"

// Buried keeps a marker where it lies until it has been dug for often enough,
// by anyone, and once a turn at most.
type Buried struct {
	Marker string `yaml:"marker" doc:"The kind of marker. Its first is the one that is buried."`
	Digs   int    `yaml:"digs" doc:"How many digs reveal it."`
}

func (m *Buried) check(c Checker) {
	c.Need("marker", "digs")
	c.name("marker", m.Marker, formula.MarkerKind)
	c.positive("digs", m.Digs)
}

func (m *Buried) verbs() []Verb {
	return []Verb{{
		Name: "dig", Usage: "UNIT", Decide: m.dig,
		Says: fmt.Sprintf("The unit goes to the %s and digs: once a turn, by the player whose turn it is. Dig %d reveals it.", m.Marker, m.Digs),
	}}
}

func (m *Buried) reach(p *Play, moment Moment) {
	if moment != Start {
		return
	}
	if markers := p.Board.Markers(m.Marker); markers != nil {
		p.Emit(events.Marked{Piece: markers[0].ID, State: buried})
	}
}

// hidden returns the marker while it is still in the ground.
func (m *Buried) hidden(b *board.Board) *board.Piece {
	if markers := b.Markers(m.Marker); markers != nil && markers[0].Active() && markers[0].In(buried) {
		return markers[0]
	}
	return nil
}

func (m *Buried) digsKey() string { return "digs/" + m.Marker }

func (m *Buried) dig(p *Play, id events.Ref) error {
	unit, marker := p.Board.Piece(id), m.hidden(p.Board)
	lastKey, now := m.digsKey()+"/turn", p.Board.Turn.Round*len(p.Board.Sides)+p.Board.Turn.Turn
	switch {
	case unit.Marker:
		return p.Refuse("%s is no unit", unit).Try("Write it as: dig UNIT")
	case marker == nil:
		return p.Refuse("the %s is out of the ground", m.Marker).Try(`"take" picks it up.`)
	case !p.Concerns(OwnTurnStart, unit.Owner):
		return p.Refuse("%s belongs to %s, and it is not their turn", unit, unit.Owner).Try(`If it is, record "end-turn" first.`)
	case p.recall(lastKey) == now:
		return p.Refuse("there has been a dig this turn").Try("A turn allows only one.")
	}
	if err := p.GoTo(unit, marker); err != nil {
		return err
	}
	digs := p.recall(m.digsKey()) + 1
	p.Emit(events.Remembered{Key: m.digsKey(), Value: digs}, events.Remembered{Key: lastKey, Value: now})
	if digs == m.Digs {
		p.Emit(events.Marked{Piece: marker.ID, State: buried, Off: true})
	}
	return nil
}

func (m *Buried) allow(p *Play, effect events.Effect) error {
	var touched events.Ref
	switch e := effect.(type) {
	case events.Taken:
		touched = e.Marker
	case events.Moved:
		touched = e.Piece
	}
	if marker := m.hidden(p.Board); marker != nil && marker.ID == touched {
		return p.Refuse("%s is still buried, after %d of %d digs", marker, p.recall(m.digsKey()), m.Digs).
			Try(`Record "dig UNIT" first.`)
	}
	return nil
}

func (m *Buried) reminders(p *Play) []events.Text {
	if m.hidden(p.Board) == nil {
		return nil
	}
	return []events.Text{events.Literal(fmt.Sprintf("The %s is still buried, after %d of %d digs.", m.Marker, p.recall(m.digsKey()), m.Digs))}
}
