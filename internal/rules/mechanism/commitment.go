package mechanism

import (
	"skald/events"
	"skald/internal/rules/formula"
)

// Commitment holds a unit to the first place of a kind that it enters.
type Commitment struct {
	To string `yaml:"to" doc:"The kind of place."`
}

func (m *Commitment) check(c Checker) {
	c.Need("to")
	c.name("to", m.To, formula.PlaceKind)
}

func (m *Commitment) allow(p *Play, effect events.Effect) error {
	unit, to, ok := p.unitMove(effect)
	if !ok || to.Kind != m.To {
		return nil
	}
	for _, id := range unit.Visited {
		if chosen := p.Board.Place(id); chosen.Kind == m.To && id != to.ID {
			return p.Refuse("%s has been in %s, so it can never enter %s", unit, chosen, to).
				Try("If that move was a slip, amend it.")
		}
	}
	return nil
}
