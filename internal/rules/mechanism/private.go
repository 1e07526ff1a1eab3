package mechanism

import (
	"slices"

	"skald/events"
	"skald/internal/rules/formula"
)

// Private keeps units out of the other side's places of some kinds.
type Private []string

func (m *Private) check(c Checker) {
	for i, kind := range *m {
		c.Index(i).OneOf(string(formula.PlaceKind), kind, c.Language.Names[formula.PlaceKind])
	}
}

func (m *Private) allow(p *Play, effect events.Effect) error {
	unit, to, ok := p.unitMove(effect)
	if ok && slices.Contains(*m, to.Kind) && slices.Contains(p.Board.Opponents(unit.Owner), to.Owner()) {
		_, name := to.ID.Split()
		return p.Refuse("%s belongs to %s, and can never enter %s", unit, unit.Owner, to).Try("For its own, write just %q.", name)
	}
	return nil
}
