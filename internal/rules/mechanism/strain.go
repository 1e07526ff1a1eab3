package mechanism

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
)

// Strain adds a place's damage to each roll: a high total damages it further,
// and a higher one destroys it, by the player who rolled.
type Strain struct {
	Roll    string `yaml:"roll" doc:"A table that is rolled for a player."`
	Of      string `yaml:"of" doc:"The kind of place."`
	Weakens int    `yaml:"weakens" doc:"The least total that adds 1 to its damage."`
	Falls   int    `yaml:"falls" doc:"The least total that destroys it."`

	title string
}

func (m *Strain) check(c Checker) {
	c.Need("roll", "of", "weakens", "falls")
	m.title = c.table("roll", m.Roll, "player").Name
	c.name("of", m.Of, formula.PlaceKind)
}

func (m *Strain) damageKey() string { return "strain/" + m.Of }

func (m *Strain) after(p *Play, effect events.Effect) {
	roll, ok := rollOn(m.Roll, effect)
	if !ok {
		return
	}
	switch damage := p.recall(m.damageKey()); {
	case roll.Faces[0]+damage >= m.Falls:
		for _, place := range p.Board.PlacesOf(m.Of) {
			if place.RazedAt == 0 {
				p.Emit(events.Razed{Place: place.ID, By: events.PlayerID(roll.For)})
			}
		}
	case roll.Faces[0]+damage >= m.Weakens:
		p.Emit(events.Remembered{Key: m.damageKey(), Value: damage + 1})
	}
}

func (m *Strain) reminders(p *Play) (texts []events.Text) {
	for _, place := range p.Board.PlacesOf(m.Of) {
		if damage := p.recall(m.damageKey()); damage > 0 && place.RazedAt == 0 {
			texts = append(texts, "The damage to "+board.Label(place.ID)+events.Literal(fmt.Sprintf(
				" is %d, so a %s roll of %d or more brings it down.", damage, m.title, max(1, m.Falls-damage))))
		}
	}
	return texts
}
