package mechanism

import (
	"cmp"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
)

const (
	alone    = "alone"
	most     = "most"
	declared = "declared"
)

// Control works out which side has each place of a kind. Nobody has one that is destroyed.
type Control struct {
	Of       string       `yaml:"of" doc:"The kind of place."`
	By       string       `yaml:"by" case:"any" doc:"alone (the default): with no enemy unit there at all. most: with more weight there than any other side. declared: as hold lines say."`
	Counting formula.Expr `yaml:"counting" doc:"A test that it, a unit, must pass to count for its side."`
	Weight   formula.Expr `yaml:"weight" doc:"What it, a unit, counts for. The default is 1."`
	Needs    formula.Expr `yaml:"needs" doc:"The least weight that will do."`
	At       Moment       `yaml:"at" doc:"The only moment at which control changes. Without one it follows every line."`
	Until    string       `yaml:"until" case:"any" doc:"taken: a side keeps the place until another takes it."`
}

func (m *Control) names() (formula.Noun, []string) { return formula.Controlled, []string{m.Of} }

// ControlOf says in a sentence how places of a kind are controlled, if they are.
func (s Set) ControlOf(kind string) string {
	for m := range having[*Control](s) {
		switch {
		case m.Of != kind:
		case m.By == declared:
			return "The players say who holds it."
		case m.By == most:
			return "It goes to the side with the most there, and in a tie to nobody."
		default:
			return "It goes to a side that is alone there."
		}
	}
	return ""
}

// Declared lists the kinds of place of which the players say who holds them.
func (s Set) Declared() (kinds []string) {
	for m := range having[*Control](s) {
		if m.By == declared {
			kinds = append(kinds, m.Of)
		}
	}
	return kinds
}

// ControlFormulas lists the formulas by which control is worked out.
func (s Set) ControlFormulas() (formulas []*formula.Expr) {
	for m := range having[*Control](s) {
		formulas = append(formulas, &m.Counting, &m.Weight, &m.Needs)
	}
	return formulas
}

func (m *Control) check(c Checker) {
	c.Need("of")
	c.name("of", m.Of, formula.PlaceKind)
	c.Key("by").OneOf("way to control", m.By, []string{alone, most, declared})
	c.Key("until").OneOf("end to control", m.Until, []string{"taken"})
	m.Weight.Source = cmp.Or(m.Weight.Source, "1")
	c.formula("counting", &m.Counting, aboutUnit, formula.Test)
	c.formula("weight", &m.Weight, aboutUnit, formula.Number)
	c.formula("needs", &m.Needs, formula.Scope{}, formula.Number)
}

func (m *Control) reach(p *Play, moment Moment) {
	if moment != m.At || m.By == declared {
		return
	}
	for _, place := range p.Board.PlacesOf(m.Of) {
		var claimant events.PlayerID
		if place.RazedAt == 0 {
			claimant = m.claimant(p, place)
			if claimant == "" && m.Until != "" {
				continue
			}
		}
		if claimant != place.Controller {
			p.Emit(events.Controlled{Place: place.ID, By: claimant})
		}
	}
}

// claimant returns the first player of the side that has a place now, or nobody.
func (m *Control) claimant(p *Play, place *board.Place) (best events.PlayerID) {
	present, weights := map[events.PlayerID]bool{}, map[events.PlayerID]int{}
	for _, unit := range p.Board.UnitsAt(place.ID) {
		side := p.Board.SideOf(unit.Owner).Players[0]
		present[side] = true
		if p.passes(unit, &m.Counting) {
			weights[side] += p.Env.Rank(&m.Weight)
		}
	}
	for side, weight := range weights {
		if best == "" || weight > weights[best] {
			best = side
		}
	}
	for side, weight := range weights {
		if side != best && weight == weights[best] {
			return ""
		}
	}
	if m.By != most && len(present) > 1 || weights[best] < p.Env.Rank(&m.Needs) {
		return ""
	}
	return best
}
