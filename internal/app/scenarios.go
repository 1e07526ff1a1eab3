package app

import (
	"context"
	"slices"

	"skald/campaign/catalog"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/rules/sheet"
	"skald/internal/view"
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
			return scenarioSourceOf(c).show(in, p.GameCounters())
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
			moment, err := in.moment()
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

// Line makes a line of a battle log from a command's arguments.
func Line(words []string) string { return battlelog.Join(words) }
