package campaign

import (
	"skald/campaign/internal/menu"
	"skald/campaign/offer"
	"skald/events"
	"skald/internal/rules/game"
)

// Offers lists what can be recorded in a game at a moment: now or, for a correction, earlier.
func Offers(a Archive, id events.GameID, at Moment) (offer.Menu, error) {
	g, err := findGame(a, id)
	if err != nil {
		return offer.Menu{}, err
	}
	book, err := bookOf(a, g)
	if err != nil {
		return offer.Menu{}, err
	}
	b, err := at.find(&g.history)
	if err != nil {
		return offer.Menu{}, err
	}
	return menu.Of(game.Referee{Book: book, Players: &decider{state: a.State()}}, b)
}

// ScenarioMuster says what the lines before the start of a scenario may hold.
func ScenarioMuster(pinned events.RulesPinned) (offer.Muster, error) {
	book, err := openBook(pinned)
	if err != nil {
		return offer.Muster{}, err
	}
	return menu.Muster(book.Defaults), nil
}
