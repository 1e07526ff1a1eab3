package mechanism

import (
	"skald/events"
	"skald/internal/rules/dice"
)

// Overtime makes the game wait for a roll when a round would otherwise be the
// last. The table is rolled at no other time.
type Overtime struct {
	Roll  string     `yaml:"roll" doc:"The table."`
	Faces dice.Faces `yaml:"faces" doc:"It is rolled once, and these faces give one more round."`
	Until int        `yaml:"until" doc:"It is rolled after that round and each later one, until the faces add up to this."`

	title string
}

func (m *Overtime) check(c Checker) {
	c.Need("roll")
	m.title = c.table("roll", m.Roll).Name
	c.positive("until", m.Until)
	if (m.Faces == dice.Faces{}) == (m.Until == 0) {
		c.Faultf("Write faces: 6-10, or until: 10.", `this needs one of "faces" and "until"`)
	}
}

// Overtime returns the scenario's overtime, or nil.
func (s Set) Overtime() *Overtime {
	for m := range having[*Overtime](s) {
		return m
	}
	return nil
}

// Begun reports whether the game has been played on past its ending.
func (m *Overtime) Begun(p *Play) bool { return p.Board.Roll(m.Roll, "").Count > 0 }

// Due reports whether an ending has to wait for the roll.
func (m *Overtime) Due(p *Play) bool { return m.Until > 0 || !m.Begun(p) }

// PlaysOn reports whether the roll just made gives another round.
func (m *Overtime) PlaysOn(p *Play) bool {
	roll := p.Board.Roll(m.Roll, "")
	return roll.Total < m.Until || m.Faces.Has(roll.Latest.Faces[0])
}

func (m *Overtime) allow(p *Play, effect events.Effect) error {
	if _, ok := rollOn(m.Roll, effect); ok && p.Board.Awaiting != m.Roll {
		return p.Refuse("the %s roll is not due", m.title).Try("The game will wait for it when it is.")
	}
	return nil
}

func (m *Overtime) owed(p *Play) []events.Debt {
	if p.Board.Awaiting != m.Roll || p.Board.Roll(m.Roll, "").Round == p.Board.Turn.Round {
		return nil
	}
	return []events.Debt{{What: events.Literal("The " + m.title + " roll, which says whether play goes on"), Line: events.Literal("roll " + m.Roll)}}
}
