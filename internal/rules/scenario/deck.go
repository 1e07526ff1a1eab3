package scenario

import (
	"fmt"
	"slices"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
)

// Deck is the cards of which each player has a set.
type Deck struct {
	Hand  int    `yaml:"hand" doc:"The most cards that a player can hold at once."`
	Open  int    `yaml:"open" doc:"Players may name cards of their own, each worth up to this many points."`
	Cards []Card `yaml:"cards" doc:"The cards. They replace those of the game system."`
}

// Card is a task that a player draws, and then scores or discards.
type Card struct {
	Name   string `yaml:"name" doc:"What it is called, in a battle log too."`
	Says   string `yaml:"says" doc:"What it asks for."`
	Points []int  `yaml:"points" doc:"What it can be scored for. The first is the default."`
}

// Given reports whether the scenario has cards.
func (d *Deck) Given() bool { return len(d.Cards) > 0 || d.Open > 0 }

// Names lists the cards.
func (d *Deck) Names() []string {
	list := make([]string, len(d.Cards))
	for i, card := range d.Cards {
		list[i] = card.Name
	}
	return list
}

// Card returns the card with a name, or nil for one that a player has named.
func (d *Deck) Card(name string) *Card {
	key := names.Key(name)
	if i := slices.IndexFunc(d.Cards, func(c Card) bool { return names.Key(c.Name) == key }); i >= 0 {
		return &d.Cards[i]
	}
	return nil
}

// Worth says for what a card can be scored: "3 or 5".
func (c *Card) Worth() string {
	var points []string
	for _, n := range c.Points {
		points = append(points, fmt.Sprint(n))
	}
	return names.Or(points)
}

func (d *Deck) check(site datafile.Site) {
	for i, card := range d.Cards {
		at := site.Key("cards").Index(i)
		at.Need("name", "points")
		if card.Name != "" {
			at.Key("name").Fault(names.Check("a card's name", card.Name, names.Longest))
		}
		if d.Card(card.Name) != &d.Cards[i] {
			at.Faultf("Give each its own name.", "two cards are called %s", fault.Quote(card.Name))
		}
		unfit := func(n int) bool { return n < 1 || n > battlelog.Largest }
		if at.Key("points").Given() && len(card.Points) == 0 || slices.ContainsFunc(card.Points, unfit) {
			at.Key("points").Faultf("Write [3], or [3, 5].", "a card is scored for 1 to %d points", battlelog.Largest)
		}
	}
}
