package mechanism

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
)

// Search adds up the rolls for a place, whoever makes them, until they find the
// marker that began there. The unit that searches goes to the place.
type Search struct {
	Roll  string `yaml:"roll" doc:"A table that is rolled for a place, and names a unit too."`
	In    string `yaml:"in" doc:"The kind of place."`
	Finds string `yaml:"finds" doc:"The kind of marker."`
	Total int    `yaml:"total" doc:"The total that finds it."`

	unitKey string
}

func (m *Search) check(c Checker) {
	c.Need("roll", "in", "finds", "total")
	c.name("in", m.In, formula.PlaceKind)
	c.name("finds", m.Finds, formula.MarkerKind)
	c.positive("total", m.Total)
	if keys := c.table("roll", m.Roll, m.In, "unit").Keys.Names(); keys != nil {
		m.unitKey = keys[1]
	}
}

// unfound returns the marker that has lain in a place since the start, or nil.
func (m *Search) unfound(b *board.Board, place events.Ref) *board.Piece {
	for _, marker := range b.Markers(m.Finds) {
		if marker.Place == place && marker.MovedAt == 0 {
			return marker
		}
	}
	return nil
}

func (m *Search) allow(p *Play, effect events.Effect) error {
	roll, ok := rollOn(m.Roll, effect)
	if !ok {
		return nil
	}
	marker := m.unfound(p.Board, events.Ref(roll.For))
	if marker == nil {
		return p.Refuse("the %s of %s has been found already", m.Finds, p.Board.Place(events.Ref(roll.For))).
			Try("Search another %s.", m.In)
	}
	return p.GoTo(p.Board.Piece(events.Ref(p.Given[m.unitKey])), marker)
}

func (m *Search) after(p *Play, effect events.Effect) {
	if roll, ok := rollOn(m.Roll, effect); ok && p.Board.Roll(m.Roll, roll.For).Total >= m.Total {
		p.Emit(events.Taken{Marker: m.unfound(p.Board, events.Ref(roll.For)).ID, Unit: events.Ref(p.Given[m.unitKey])})
	}
}

func (m *Search) reminders(p *Play) (texts []events.Text) {
	for _, place := range p.Board.PlacesOf(m.In) {
		if total := p.Board.Roll(m.Roll, string(place.ID)).Total; total > 0 && m.unfound(p.Board, place.ID) != nil {
			texts = append(texts, "The search of "+board.Label(place.ID)+events.Text(fmt.Sprintf(" stands at %d of %d.", total, m.Total)))
		}
	}
	return texts
}
