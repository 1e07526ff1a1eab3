package mechanism

import (
	"strings"

	"skald/events"
	"skald/internal/rules/formula"
)

const blowKey = "blow"

// KillingBlow has the line by which a player kills a marker say how, with
// blow=. That becomes a state of the marker. On any other line it is ignored.
type KillingBlow struct {
	Marker string   `yaml:"marker" doc:"The kind of marker."`
	Blows  []string `yaml:"blows" doc:"The ways in which it can be killed."`
}

func (m *KillingBlow) names() (formula.Noun, []string) { return formula.Trait, m.Blows }

func (m *KillingBlow) key() Key {
	return Key{Name: blowKey, Marker: m.Marker, Verbs: []string{"wound", "destroy"}, Values: m.Blows}
}

func (m *KillingBlow) check(c Checker) {
	c.Need("marker", "blows")
	c.name("marker", m.Marker, formula.MarkerKind)
}

func (m *KillingBlow) kill(p *Play, effect events.Effect) (events.Left, bool) {
	left, ok := effect.(events.Left)
	return left, ok && left.As == events.Destroyed && left.By != "" && p.Board.Piece(left.Piece).IsMarker(m.Marker)
}

func (m *KillingBlow) allow(p *Play, effect events.Effect) error {
	switch kill, ok := m.kill(p, effect); {
	case !ok:
	case p.Board.Seat(kill.By).ConcededAt != 0:
		return p.Refuse("%s has conceded, and cannot kill %s", kill.By, p.Board.Piece(kill.Piece)).
			TryCommand("If their units did it, write by=none.").TryOnPage("If their units did it, choose nobody under “By”.")
	case p.Given[blowKey] == "":
		return p.Refuse("this kills %s, so the line has to say how", p.Board.Piece(kill.Piece)).
			TryCommand("Add blow=%s.", strings.Join(m.Blows, "|")).TryOnPage("Choose the “Blow”.")
	}
	return nil
}

func (m *KillingBlow) after(p *Play, effect events.Effect) {
	if kill, ok := m.kill(p, effect); ok {
		p.Emit(events.Marked{Piece: kill.Piece, State: p.Given[blowKey]})
	}
}
