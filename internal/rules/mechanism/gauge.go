package mechanism

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
)

// Gauge keeps a number for each unit, from 0 to the sides of a die. The unit
// suffers what that table says of the number.
type Gauge struct {
	Roll  string `yaml:"roll" doc:"A table that is rolled for a unit, and sets its number."`
	Drift string `yaml:"drift" doc:"Another, which adds to the number in the place, and takes from it outside."`
	In    string `yaml:"in" doc:"The kind of place."`

	table *dice.Table
}

func (m *Gauge) check(c Checker) {
	c.Need("roll", "drift", "in")
	m.table = c.table("roll", m.Roll, "unit")
	c.table("drift", m.Drift, "unit")
	c.name("in", m.In, formula.PlaceKind)
}

func (m *Gauge) levelKey(unit events.Ref) string { return "gauge/" + m.Roll + "/" + string(unit) }

func (m *Gauge) after(p *Play, effect events.Effect) {
	roll, ok := effect.(events.Rolled)
	if !ok || roll.Table != m.Roll && roll.Table != m.Drift {
		return
	}
	unit := p.Board.Piece(events.Ref(roll.For))
	level := p.recall(m.levelKey(unit.ID))
	switch {
	case roll.Table == m.Roll:
		level = roll.Faces[0]
	case p.Board.Place(unit.Place).Kind == m.In:
		level += roll.Faces[0]
	default:
		level -= roll.Faces[0]
	}
	p.Emit(events.Remembered{Key: m.levelKey(unit.ID), Value: min(max(level, 0), m.table.Die)})
}

func (m *Gauge) reminders(p *Play) (texts []events.Text) {
	for _, unit := range p.Board.Select((*board.Piece).Active) {
		level := p.recall(m.levelKey(unit.ID))
		if level == 0 {
			continue
		}
		text := fmt.Sprintf("has %s %d.", m.table.Name, level)
		if result := m.table.Result(level); result != nil {
			text += " " + result.Name + ". " + result.Says
		}
		texts = append(texts, unit.Label()+" "+events.Literal(strings.TrimSpace(text)))
	}
	return texts
}
