package app

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
	"skald/internal/rules/sheet"
	"skald/internal/season"
	"skald/internal/view"
	"skald/internal/view/menu"
	"skald/internal/view/offer"
	"skald/projections"
)

// The operations on the scenarios that come with Skald.
var (
	ListScenarios = define("list-scenarios", "List the scenarios that come with Skald", "GET /scenarios", Anyone, Nothing,
		func(context.Context, *App, Caller, None) ([]ScenarioInfo, error) { return builtInList() })

	ShowScenario = define("show-scenario", "See a scenario that comes with Skald", "GET /scenarios/{id}", Anyone, Nothing,
		func(_ context.Context, _ *App, _ Caller, in OneScenario) (*Scenario, error) {
			return builtIn.show(in, nil)
		})

	DrawScenario = define("draw-scenario", "Draw a scenario that comes with Skald", "GET /drawn-scenario", Anyone, Views,
		func(_ context.Context, a *App, _ Caller, in OneSystem) (ScenarioInfo, error) {
			all, err := builtInList()
			if err != nil {
				return ScenarioInfo{}, err
			}
			return drawFrom(all, in.System, a.options.Roll)
		})
)

// The operations on a campaign's scenarios: its own, and those that come with Skald.
var (
	ListCampaignScenarios = query("list-campaign-scenarios", "List a campaign's scenarios", "GET /campaigns/{campaign}/scenarios", Spectator,
		func(c *projections.Campaign, _ None) ([]ScenarioInfo, error) { return scenariosOf(c) })

	ShowCampaignScenario = query("show-campaign-scenario", "See a campaign's scenario", "GET /campaigns/{campaign}/scenarios/{id}", Spectator,
		func(c *projections.Campaign, in OneScenario) (*Scenario, error) {
			p, err := plan.Pinned(c.File)
			if err != nil {
				return nil, err
			}
			return shelfOf(c).show(in, p.GameCounters())
		})

	DrawCampaignScenario = define("draw-campaign-scenario", "Draw one of a campaign's scenarios", "GET /campaigns/{campaign}/drawn-scenario", Spectator, Views,
		func(ctx context.Context, a *App, caller Caller, in OneSystem) (ScenarioInfo, error) {
			return read(ctx, a, caller, func(c *projections.Campaign) (ScenarioInfo, error) {
				all, err := scenariosOf(c)
				if err != nil {
					return ScenarioInfo{}, err
				}
				return drawFrom(all, in.System, a.options.Roll)
			})
		})

	ShowMenu = query("show-menu", "See what can be recorded in a game", "GET /campaigns/{campaign}/games/{game}/offers", Spectator,
		func(c *projections.Campaign, in GameAt) (offer.Menu, error) {
			moment, err := in.Moment()
			if err != nil {
				return offer.Menu{}, err
			}
			return view.Offers(c.AtRevision(in.Revision), in.Game, moment)
		})
)

// OneScenario names a scenario.
type OneScenario struct {
	ID      string   `json:"id"`
	Options []string `json:"options,omitempty" doc:"Each written option=value."`
}

// OneSystem names a game system.
type OneSystem struct {
	System string `json:"system"`
}

// ScenarioInfo is a scenario in a list.
type ScenarioInfo struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	System     string `json:"system"`
	SystemName string `json:"system_name"`
}

// Scenario is all that a scenario has to tell its players.
type Scenario struct {
	ScenarioInfo
	sheet.Sheet
	Map    *view.Map    `json:"map"`
	Muster offer.Muster `json:"muster"`
	Source string       `json:"source" doc:"Its file."`
}

// ScenarioIDs lists the ids of the scenarios that come with Skald, without reading their files.
func ScenarioIDs() []string { return catalog.Scenarios() }

// shelf is somewhere to look for scenarios.
type shelf func(id string) (events.RulesPinned, error)

var builtIn = shelf(catalog.Scenario)

// builtInList reads the files once, since anyone may ask a server for the list.
var builtInList = sync.OnceValues(func() ([]ScenarioInfo, error) { return builtIn.list(catalog.Scenarios()) })

// scenariosOf lists a campaign's own scenarios among those that come with Skald, by id.
func scenariosOf(c *projections.Campaign) ([]ScenarioInfo, error) {
	all, err := shelfOf(c).list(slices.Collect(maps.Keys(c.Scenarios)))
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

func shelfOf(c *projections.Campaign) shelf {
	return func(id string) (events.RulesPinned, error) { return season.FindScenario(c.Loaded, id) }
}

func (s shelf) open(id string) (events.RulesPinned, *scenario.Book, error) {
	pinned, err := s(names.Key(id))
	if err != nil {
		return pinned, nil, err
	}
	book, err := season.OpenBook(pinned)
	return pinned, book, err
}

func (s shelf) list(ids []string) (list []ScenarioInfo, err error) {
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

func drawFrom(all []ScenarioInfo, system string, roll func(sides int) int) (_ ScenarioInfo, err error) {
	var systems []string
	for _, info := range all {
		systems = append(systems, info.System)
	}
	slices.Sort(systems)
	if system, err = names.Find("game system", system, slices.Compact(systems)); err != nil {
		return ScenarioInfo{}, err
	}
	all = slices.DeleteFunc(slices.Clone(all), func(info ScenarioInfo) bool { return info.System != system })
	return all[roll(len(all))-1], nil
}

func (s shelf) show(in OneScenario, added []events.Counter) (*Scenario, error) {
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

// Line makes a line of a battle log from a command's arguments.
func Line(words []string) string { return battlelog.Join(words) }
