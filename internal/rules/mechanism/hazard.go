package mechanism

import (
	"skald/events"
	"skald/internal/rules/formula"
)

// Hazard puts a unit in a state when a roll for it is low.
type Hazard struct {
	Roll  string       `yaml:"roll" doc:"A table that is rolled for a unit."`
	UpTo  formula.Expr `yaml:"up-to" doc:"The highest face on which it, the unit, fails."`
	Marks string       `yaml:"marks" doc:"The state."`
}

func (m *Hazard) check(c Checker) {
	c.Need("roll", "up-to", "marks")
	c.table("roll", m.Roll, "unit")
	c.formula("up-to", &m.UpTo, aboutUnit, formula.Number)
	c.name("marks", m.Marks, formula.StateName)
}

func (m *Hazard) after(p *Play, effect events.Effect) {
	roll, ok := rollOn(m.Roll, effect)
	if !ok {
		return
	}
	unit := p.Board.Piece(events.Ref(roll.For))
	p.Env.It = formula.OfPiece(unit)
	if roll.Faces[0] <= p.Env.Whole(&m.UpTo) && !unit.In(m.Marks) {
		p.Emit(events.Marked{Piece: unit.ID, State: m.Marks})
	}
}
