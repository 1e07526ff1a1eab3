package mechanism

import (
	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
)

// Demolition destroys each intact place in which a marker is, held or not, and those markers with it.
type Demolition struct {
	Of string `yaml:"of" doc:"The kind of place."`
	By string `yaml:"by" doc:"The kind of marker."`
	At Moment `yaml:"at" doc:"When it happens. Without a moment, at once."`
}

func (m *Demolition) check(c Checker) {
	c.Need("of", "by")
	c.name("of", m.Of, formula.PlaceKind)
	c.name("by", m.By, formula.MarkerKind)
}

// Demolished lists the kinds of place that a marker can destroy.
func (s Set) Demolished() (kinds []string) {
	for m := range having[*Demolition](s) {
		kinds = append(kinds, m.Of)
	}
	return kinds
}

func (m *Demolition) reach(p *Play, moment Moment) {
	if moment != m.At {
		return
	}
	for _, place := range p.Board.PlacesOf(m.Of) {
		charges := p.Board.Select(func(piece *board.Piece) bool { return piece.IsMarker(m.By) && piece.Place == place.ID })
		if place.RazedAt != 0 || charges == nil {
			continue
		}
		p.Emit(events.Razed{Place: place.ID, By: charges[0].Owner})
		for _, charge := range charges {
			p.Emit(events.Left{Piece: charge.ID, As: events.Destroyed})
		}
	}
}
