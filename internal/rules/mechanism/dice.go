package mechanism

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
)

// Dice fills each player's places with rolled markers: so many rolls are owed
// for each place, in order, and no more are allowed.
type Dice struct {
	Table   string  `yaml:"table" doc:"A table that is rolled for a player."`
	Puts    string  `yaml:"puts" doc:"The kind of marker that each roll puts down."`
	Allowed []Quota `yaml:"allowed" doc:"The rolls owed for each of a player's places."`

	title, key string
}

// Quota is the rolls owed for each place of a kind.
type Quota struct {
	In         string `yaml:"in" doc:"The kind of place, owed from the start."`
	FirstEntry string `yaml:"first-entry" doc:"The kind of place, owed once a unit enters it."`
	Rolls      int    `yaml:"rolls" doc:"How many."`
}

func (m *Dice) check(c Checker) {
	c.Need("table", "puts", "allowed")
	if table := c.table("table", m.Table, "player"); table.Keys.Names() != nil {
		m.title, m.key = table.Name, table.Keys.Names()[0]
	}
	c.name("puts", m.Puts, formula.MarkerKind)
	list := c.Key("allowed")
	for i, quota := range m.Allowed {
		c.Site = list.Index(i)
		c.name("in", quota.In, formula.PlaceKind)
		c.name("first-entry", quota.FirstEntry, formula.PlaceKind)
		if (quota.In == "") == (quota.FirstEntry == "") || quota.Rolls < 1 {
			c.Faultf("Write {in: track, rolls: 4}.", `this needs "rolls", and one of "in" and "first-entry"`)
		}
	}
}

// gap is a place for which rolls are owed.
type gap struct {
	place *board.Place
	rolls int
}

// gaps lists what is still owed for a player after so many rolls, in the order of filling.
func (m *Dice) gaps(b *board.Board, player events.PlayerID, made int) (gaps []gap) {
	for _, quota := range m.Allowed {
		places := enteredPlaces(b, player, quota.FirstEntry)
		for _, place := range b.Places {
			if place.Kind == quota.In && place.Owner() == player {
				places = append(places, place)
			}
		}
		for _, place := range places {
			made -= quota.Rolls
			if made < 0 {
				gaps = append(gaps, gap{place, -made})
				made = 0
			}
		}
	}
	return gaps
}

// enteredPlaces lists a player's places of a kind in the order in which units first came.
func enteredPlaces(b *board.Board, player events.PlayerID, kind string) []*board.Place {
	places := slices.DeleteFunc(slices.Clone(b.Places), func(p *board.Place) bool {
		return p.Kind != kind || p.Owner() != player || p.EnteredAt == 0
	})
	slices.SortFunc(places, func(a, b *board.Place) int { return a.Entered - b.Entered })
	return places
}

func (m *Dice) allow(p *Play, effect events.Effect) error {
	roll, ok := rollOn(m.Table, effect)
	if !ok {
		return nil
	}
	player, made := events.PlayerID(roll.For), p.Board.Roll(m.Table, roll.For).Count
	if len(m.gaps(p.Board, player, made)) > 0 {
		return nil
	}
	refusal := p.Refuse("all %d %s rolls owed so far for %s are recorded", made, m.title, player)
	for _, quota := range m.Allowed {
		if quota.FirstEntry != "" {
			refusal = refusal.Try("More are owed only when a unit of theirs enters a new %s.", quota.FirstEntry)
		}
	}
	return refusal
}

func (m *Dice) after(p *Play, effect events.Effect) {
	roll, ok := rollOn(m.Table, effect)
	if !ok {
		return
	}
	place := m.gaps(p.Board, events.PlayerID(roll.For), p.Board.Roll(m.Table, roll.For).Count-1)[0].place
	marker := events.Ref(fmt.Sprintf("%s-%d", m.Puts, len(p.Board.Markers(m.Puts))+1))
	p.Emit(events.Placed{Marker: marker, Kind: m.Puts, Place: place.ID}, events.Described{Piece: marker, Name: roll.Result, Says: roll.Says})
}

func (m *Dice) owed(p *Play) (debts []events.Debt) {
	for _, player := range p.Board.Players() {
		for _, gap := range m.gaps(p.Board, player, p.Board.Roll(m.Table, string(player)).Count) {
			rolls := fmt.Sprintf("%d %s rolls for ", gap.rolls, m.title)
			if gap.rolls == 1 {
				rolls = fmt.Sprintf("1 %s roll for ", m.title)
			}
			debts = append(debts, events.Debt{
				What: events.Literal(rolls) + board.Label(gap.place.ID),
				Line: events.Literal("roll "+m.Table+" "+m.key+"=") + player.Text(),
			})
		}
	}
	return debts
}
