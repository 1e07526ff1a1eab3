package menu

import (
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/view/offer"
)

func (m *builder) cards(player offer.Choice, seat *board.Seat) {
	for _, card := range seat.Pile(events.HandPile) {
		row := m.score(player, card.Card, false)
		m.add(offer.Offer{
			Group: offer.Card, Label: player.Label + " discards " + card.Card,
			Line: "discard " + player.Word + " " + battlelog.Quote(card.Card), Row: row,
		})
	}
	var deck []offer.Choice
	for _, name := range m.rules.Deck.Names() {
		if !slices.ContainsFunc(seat.Cards, func(c board.Card) bool { return c.Card == name }) {
			deck = append(deck, offer.Choice{Label: name, Word: battlelog.Quote(name)})
			m.score(player, name, true)
		}
	}
	draw := offer.Offer{
		Group: offer.Card, Label: player.Label + " draws a card", Line: "draw " + player.Word,
		Blanks: []offer.Blank{{Label: "Card", Choices: deck, Open: m.rules.Deck.Open > 0, Optional: deck != nil}},
		Row:    &offer.Row{Player: player.Label, Name: "Deck", Now: strconv.Itoa(len(deck))},
	}
	// With the deck used up, only a card of the player's own naming is left, and no trial can try that.
	hand := m.rules.Deck.Hand
	if (deck != nil || draw.Blanks[0].Open) && (hand == 0 || len(seat.Pile(events.HandPile)) < hand) && m.board.Awaiting == "" {
		m.offers = append(m.offers, draw)
	}
}

// score offers to score a card, and returns its row.
func (m *builder) score(player offer.Choice, name string, inDeck bool) *offer.Row {
	row := &offer.Row{Player: player.Label, Name: name, Aside: inDeck}
	points := offer.Blank{Label: "Points", Min: 1, Max: m.rules.Deck.Open}
	if card := m.rules.Deck.Card(name); card != nil {
		row.Says, points = card.Says, offer.Blank{Label: "Points"}
		for _, n := range card.Points {
			points.Choices = append(points.Choices, offer.Choice{Label: strconv.Itoa(n), Word: strconv.Itoa(n)})
		}
	}
	m.add(offer.Offer{
		Group: offer.Card, Label: player.Label + " scores " + name, Line: "score " + player.Word + " " + battlelog.Quote(name),
		Blanks: []offer.Blank{points}, Scores: m.rules.Heeds("scored"), Row: row,
	})
	return row
}
