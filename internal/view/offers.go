package view

import (
	"skald/events"
	"skald/internal/rules/game"
	"skald/internal/season"
	"skald/internal/state"
	"skald/internal/view/menu"
	"skald/internal/view/offer"
)

// Offers lists what can be recorded in a game at a moment: now or, for a correction, earlier.
func Offers(l *state.Loaded, id events.GameID, at Moment) (offer.Menu, error) {
	g, err := l.Game(id)
	if err != nil {
		return offer.Menu{}, err
	}
	book, err := season.BookOf(l, g)
	if err != nil {
		return offer.Menu{}, err
	}
	b, err := at.find(&g.History)
	if err != nil {
		return offer.Menu{}, err
	}
	return menu.Of(game.Referee{Book: book, Players: members{&l.Campaign}}, b)
}

// members is the referee's list of players for a trial, in which nobody joins.
type members struct{ *state.Campaign }

func (m members) Name(id events.PlayerID) string { return m.PlayerName(id) }

func (m members) Enrol(name string) (events.PlayerID, error) { return m.FindPlayer(name) }
