package mechanism

import (
	"skald/events"
	"skald/internal/rules/formula"
)

// Capacity refuses a move to a place that is full.
type Capacity struct {
	Of       string       `yaml:"of" doc:"The kind of place."`
	Units    int          `yaml:"units" doc:"How many fill it."`
	Counting formula.Expr `yaml:"counting" doc:"A test that it, a unit, must pass to take up room."`
}

func (m *Capacity) check(c Checker) {
	c.Need("of", "units")
	c.name("of", m.Of, formula.PlaceKind)
	c.positive("units", m.Units)
	c.formula("counting", &m.Counting, aboutUnit, formula.Test)
}

func (m *Capacity) allow(p *Play, effect events.Effect) error {
	unit, to, ok := p.unitMove(effect)
	if !ok || to.Kind != m.Of {
		return nil
	}
	room := m.Units
	for _, other := range p.Board.UnitsAt(to.ID) {
		if other.ID == unit.ID || !p.passes(other, &m.Counting) {
			continue
		}
		room--
		if room == 0 {
			return p.Refuse("%s stands at %s, which has no room for %s too", other, to, unit).
				Try("If it has left, record that move first.")
		}
	}
	return nil
}

// Limited lists the kinds of place in which one unit can be in another's way.
func (s Set) Limited() (kinds []string) {
	for m := range having[*Capacity](s) {
		kinds = append(kinds, m.Of)
	}
	return kinds
}
