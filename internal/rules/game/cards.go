package game

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
)

func (d *decision) draw() error {
	seat, err := d.readCardPlayer()
	if err != nil {
		return err
	}
	if hand := d.rules.Deck.Hand; hand > 0 && len(seat.Pile(events.HandPile)) >= hand {
		return d.Refuse("%s has a full hand, of %d", seat.Player, hand).Try("Score or discard a card first.")
	}
	move := events.CardMoved{Player: seat.Player, To: events.HandPile, Tracker: len(d.args.Words) == 1}
	if move.Tracker {
		move.Card, err = d.drawAtRandom(seat)
	} else {
		move.Card, err = d.findCard(seat, d.args.Words[1])
	}
	if err != nil {
		return err
	}
	if cardOf(seat, move.Card) != nil {
		return d.Refuse("%s holds %s already", seat.Player, move.Card).Try("Each card is in a deck once.")
	}
	d.write(battlelog.Word(move.Card))
	return d.Propose(move)
}

func (d *decision) drawAtRandom(seat *board.Seat) (string, error) {
	left := slices.DeleteFunc(d.rules.Deck.Names(), func(name string) bool { return cardOf(seat, name) != nil })
	switch len(left) {
	case 0:
		return "", d.Refuse("%s has no card left in the deck", seat.Player).Try("Play on with those that are in hand.")
	case 1:
		return left[0], nil
	}
	return left[d.Dice(len(left))-1], nil
}

// playCard decides both score and discard. Neither needs the draw to have been recorded.
func (d *decision) playCard() error {
	seat, err := d.readCardPlayer()
	if err != nil {
		return err
	}
	move := events.CardMoved{Player: seat.Player, To: events.DiscardPile}
	if move.Card, err = d.findCard(seat, d.args.Words[1]); err != nil {
		return err
	}
	d.write(battlelog.Word(move.Card))
	if d.line.Verb == "score" {
		move.To = events.ScoredPile
		if move.Points, err = d.findCardPoints(move.Card); err != nil {
			return err
		}
		d.write(number(move.Points))
	}
	return d.Propose(move)
}

func (d *decision) readCardPlayer() (*board.Seat, error) {
	if !d.rules.Deck.Given() {
		return nil, d.Refuse("%s has no cards", d.rules.Name).Try("Record points as the scenario counts them.")
	}
	player, err := d.readPlayer(d.args.Words[0])
	return d.Board.Seat(player), err
}

// findCard returns the name of a card that is in a player's hand or deck.
func (d *decision) findCard(seat *board.Seat, word string) (string, error) {
	word = strings.TrimSpace(word)
	switch card := cardOf(seat, word); {
	case card != nil && card.To == events.HandPile:
		return card.Card, nil
	case card != nil:
		return "", d.Refuse("%s %s %s in action %d", seat.Player, card.To, card.Card, card.Action).
			Try("If that was a slip, undo or strike it.")
	case d.rules.Deck.Open > 0 && d.rules.Deck.Card(word) == nil:
		return word, names.Check("a card's name", word, names.Longest)
	}
	return names.Find("card", word, d.rules.Deck.Names())
}

func (d *decision) findCardPoints(name string) (int, error) {
	card, given := d.rules.Deck.Card(name), len(d.args.Words) > 2
	switch {
	case card == nil && !given:
		return 0, d.form.Misfit("%s is not in the scenario's deck, so the line has to give its points", name)
	case card == nil:
		return battlelog.Whole("a card's points", d.args.Words[2], 1, d.rules.Deck.Open)
	case !given:
		return card.Points[0], nil
	}
	points, err := battlelog.Count("a card's points", d.args.Words[2])
	if err == nil && !slices.Contains(card.Points, points) {
		err = d.Refuse("%s is not worth %d", name, points).Try("Score it for %s.", card.Worth())
	}
	return points, err
}

// cardOf returns a card that has left a player's deck, or nil.
func cardOf(seat *board.Seat, name string) *board.Card {
	key := names.Key(name)
	if i := slices.IndexFunc(seat.Cards, func(c board.Card) bool { return names.Key(c.Card) == key }); i >= 0 {
		return &seat.Cards[i]
	}
	return nil
}

// hands tells what each player holds.
func hands(b *board.Board) (told []events.Text) {
	for _, seat := range b.Seats {
		var held []string
		for _, card := range seat.Pile(events.HandPile) {
			held = append(held, card.Card)
		}
		if held != nil {
			told = append(told, seat.Player.Text()+" has in hand: "+events.Literal(names.And(held))+".")
		}
	}
	return told
}
