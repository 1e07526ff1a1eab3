package mechanism

import (
	"skald/events"
	"skald/internal/rules/formula"
)

// Streak counts, for each side, the moments in a row at which a test has held.
type Streak struct {
	Name  string       `yaml:"name" doc:"What formulas call it: me.streak('NAME')."`
	At    Moment       `yaml:"at" doc:"The moment at which it is counted."`
	While formula.Expr `yaml:"while" doc:"A test about me."`
}

func (m *Streak) names() (formula.Noun, []string) { return formula.StreakName, []string{m.Name} }

func (m *Streak) check(c Checker) {
	c.Need("name", "at", "while")
	c.formula("while", &m.While, formula.Scope{Me: true}, formula.Test)
}

func (m *Streak) reach(p *Play, moment Moment) {
	for _, side := range p.Board.Sides {
		if moment != m.At || !p.Concerns(moment, side.Players[0]) {
			continue
		}
		key, length := formula.StreakKey(m.Name, side.Players[0]), 0
		p.Env.Me = side
		if p.Env.Test(&m.While) {
			length = p.recall(key) + 1
		}
		if length != p.recall(key) {
			p.Emit(events.Remembered{Key: key, Value: length})
		}
	}
}
