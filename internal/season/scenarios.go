package season

import (
	"maps"
	"slices"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
	"skald/internal/state"
)

// books keeps each scenario once it has been read. The key is the hash of its text.
var books datafile.Cache[events.Hash, scenario.Book]

// OpenBook reads a scenario's texts.
func OpenBook(pinned events.RulesPinned) (*scenario.Book, error) {
	hash := pinned.Hash()
	if book := books.Get(hash); book != nil {
		return book, nil
	}
	book, err := scenario.Open(pinned.Scenario+".yaml", pinned)
	if err == nil {
		books.Put(hash, book)
	}
	return book, err
}

// BookOf returns the rules that were pinned to a game when it began.
func BookOf(l *state.Loaded, g *state.Game) (*scenario.Book, error) {
	if book := books.Get(g.Opened.Rules); book != nil {
		return book, nil
	}
	pinned, err := l.Rules(g.Opened.Rules)
	if err != nil {
		return nil, err
	}
	return OpenBook(pinned)
}

// FindBook reads the rules that a new game of a scenario would be played by.
func FindBook(l *state.Loaded, id string) (*scenario.Book, error) {
	pinned, err := FindScenario(l, id)
	if err != nil {
		return nil, err
	}
	return OpenBook(pinned)
}

// ScenarioIDs lists the campaign's own scenarios and those that come with Skald, sorted.
func ScenarioIDs(s *state.Campaign) []string {
	ids := slices.AppendSeq(catalog.Scenarios(), maps.Keys(s.Scenarios))
	slices.Sort(ids)
	return slices.Compact(ids)
}

// FindScenario returns the rules that a new game of a scenario would be played by.
func FindScenario(l *state.Loaded, id string) (events.RulesPinned, error) {
	id, err := names.Find("scenario", id, ScenarioIDs(&l.Campaign))
	if err != nil {
		return events.RulesPinned{}, err
	}
	if hash, own := l.Scenarios[id]; own {
		return l.Rules(hash)
	}
	return catalog.Scenario(id)
}
