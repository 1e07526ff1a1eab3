package mechanism

import (
	"slices"

	"skald/events"
	"skald/internal/rules/formula"
)

// Carrying says in which states a unit cannot take a marker, or lets go of it.
type Carrying struct {
	Marker  string   `yaml:"marker" doc:"The kind of marker."`
	NeverBy []string `yaml:"never-by" doc:"A unit in one of these states cannot take it."`
	DropsOn []string `yaml:"drops-on" doc:"A holder that is put in one of these states drops it."`
}

func (m *Carrying) check(c Checker) {
	c.Need("marker")
	c.name("marker", m.Marker, formula.MarkerKind)
	for _, state := range m.NeverBy {
		c.name("never-by", state, formula.StateName)
	}
	for _, state := range m.DropsOn {
		c.name("drops-on", state, formula.StateName)
	}
}

func (m *Carrying) allow(p *Play, effect events.Effect) error {
	marker, unit, ok := p.taking(m.Marker, effect)
	if !ok {
		return nil
	}
	if i := slices.IndexFunc(m.NeverBy, unit.In); i >= 0 {
		return p.Refuse("%s is %s, and cannot take %s", unit, m.NeverBy[i], marker).Try("Send another unit.")
	}
	return nil
}

func (m *Carrying) after(p *Play, effect events.Effect) {
	marked, ok := effect.(events.Marked)
	if !ok || marked.Off || !slices.Contains(m.DropsOn, marked.State) {
		return
	}
	for _, marker := range p.Board.HeldBy(marked.Piece) {
		if marker.Kind == m.Marker {
			p.Emit(events.Dropped{Marker: marker.ID})
		}
	}
}
