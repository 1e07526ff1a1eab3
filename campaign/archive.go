package campaign

import (
	"strings"
	"sync"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/scenario"
)

// findGame loads a game by an id in any letter case.
func findGame(a Archive, id events.GameID) (*Game, error) {
	g, err := a.Game(events.GameID(strings.ToLower(string(id))))
	if g != nil || err != nil {
		return g, err
	}
	refusal := fault.New(fault.UnknownName, "no game is called %s", fault.Quote(string(id)))
	if games := a.State().Games; games > 0 {
		return nil, refusal.TryCommand(`The latest is g%d; "skald game list" has them all.`, games).TryOnPage("The latest is g%d.", games)
	}
	return nil, refusal.TryCommand(`There are none yet: begin one with "skald game new".`).TryOnPage("There are none yet.")
}

// books keeps each scenario once it has been read. The key is the hash of its text.
var books sync.Map

func knownBook(hash events.Hash) *scenario.Book {
	known, _ := books.Load(hash)
	book, _ := known.(*scenario.Book)
	return book
}

func openBook(pinned events.RulesPinned) (*scenario.Book, error) {
	hash := pinned.Hash()
	if book := knownBook(hash); book != nil {
		return book, nil
	}
	book, err := scenario.Open(pinned.Scenario+".yaml", pinned)
	if err == nil {
		books.Store(hash, book)
	}
	return book, err
}

// bookOf returns the rules that were pinned to a game when it began.
func bookOf(a Archive, g *Game) (*scenario.Book, error) {
	if book := knownBook(g.Opened.Rules); book != nil {
		return book, nil
	}
	pinned, err := pinnedRules(a, g.Opened.Rules)
	if err != nil {
		return nil, err
	}
	return openBook(pinned)
}
