package formula

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

var cardWords = map[string]word{
	"name":   plain(Word, func(_ *Env, c board.Card) Value { return Value{ref: c.Card} }),
	"points": plain(Number, func(_ *Env, c board.Card) Value { return whole(c.Points) }),
	"round":  plain(Number, func(_ *Env, c board.Card) Value { return whole(c.Round) }),
	"is": {gives: Test, names: CardName, several: true, answer: func(e *Env, self Value, names []Value) Value {
		card := as[board.Card](self)
		e.because(card.Action)
		return truth(slices.Contains(names, Value{ref: card.Card}))
	}},
}

// pile makes the word for a side's cards on a pile.
func pile(name events.Pile) word {
	return plain(listOf(Card), func(e *Env, s events.Side) Value {
		var cards []board.Card
		for _, player := range s.Players {
			cards = append(cards, e.Board.Seat(player).Cards...)
		}
		return list(e, cards, func(c board.Card) bool { return c.To == name })
	})
}
