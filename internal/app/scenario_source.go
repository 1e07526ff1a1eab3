package app

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
	"skald/internal/rules/sheet"
	"skald/internal/season"
	"skald/internal/view"
	"skald/internal/view/menu"
	"skald/projections"
)

// scenarioSource is somewhere to look for scenarios.
type scenarioSource func(id string) (events.RulesPinned, error)

var builtIn = scenarioSource(catalog.Scenario)

// builtInList reads the files once, since anyone may ask a server for the list.
var builtInList = sync.OnceValues(func() ([]ScenarioInfo, error) { return builtIn.list(catalog.Scenarios()) })

// scenariosOf lists a campaign's own scenarios among those that come with Skald, by id.
func scenariosOf(c *projections.Campaign) ([]ScenarioInfo, error) {
	all, err := scenarioSourceOf(c).list(slices.Collect(maps.Keys(c.Scenarios)))
	if err != nil {
		return nil, err
	}
	shipped, err := builtInList()
	for _, info := range shipped {
		if _, own := c.Scenarios[info.ID]; !own {
			all = append(all, info)
		}
	}
	slices.SortFunc(all, func(a, b ScenarioInfo) int { return strings.Compare(a.ID, b.ID) })
	return all, err
}

func scenarioSourceOf(c *projections.Campaign) scenarioSource {
	return func(id string) (events.RulesPinned, error) { return season.FindScenario(c.Loaded, id) }
}

func (s scenarioSource) open(id string) (events.RulesPinned, *scenario.Book, error) {
	pinned, err := s(names.Key(id))
	if err != nil {
		return pinned, nil, err
	}
	book, err := season.OpenBook(pinned)
	return pinned, book, err
}

func (s scenarioSource) list(ids []string) (list []ScenarioInfo, err error) {
	for _, id := range ids {
		_, book, err := s.open(id)
		if err != nil {
			return nil, err
		}
		list = append(list, infoOfBook(book))
	}
	return list, nil
}

// infoOfBook gives a scenario with no game system the first part of its id for one.
func infoOfBook(book *scenario.Book) ScenarioInfo {
	info := ScenarioInfo{book.Defaults.ID, book.Defaults.Name, book.Defaults.System, book.SystemName}
	if info.System == "" {
		info.System, _, _ = strings.Cut(info.ID, "/")
	}
	return info
}

func (s scenarioSource) show(in OneScenario, added []events.Counter) (*Scenario, error) {
	pinned, book, err := s.open(in.ID)
	if err != nil {
		return nil, err
	}
	chosen, err := chooseOptions(book, in.Options)
	if err != nil {
		return nil, err
	}
	rules, err := book.Rules(chosen)
	if err != nil {
		return nil, err
	}
	shown := &Scenario{ScenarioInfo: infoOfBook(book), Sheet: sheet.Of(rules, chosen), Source: pinned.ScenarioText}
	shown.Muster = menu.Muster(rules, added)
	shown.Map, err = view.ScenarioMap(pinned, chosen)
	return shown, err
}

func chooseOptions(book *scenario.Book, options []string) (map[string]string, error) {
	line, err := battlelog.Parse(Line(append([]string{"scenario"}, options...)))
	if err != nil {
		return nil, err
	}
	args, err := line.Fit(battlelog.Form{Usage: "ID [option=value…]", Keys: book.Defaults.Options.Names()})
	if err != nil {
		return nil, err
	}
	return book.Choose(args.Pairs)
}
