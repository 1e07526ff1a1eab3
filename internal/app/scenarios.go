package app

import (
	"context"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
	"skald/internal/rules/sheet"
)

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
	Map *campaign.Map `json:"map"`
}

// ScenarioIDs lists the ids of the scenarios, without reading their files.
func ScenarioIDs() []string { return catalog.Scenarios() }

// The operations on scenarios.
var (
	ListScenarios      = define("list-scenarios", "List the scenarios", "GET /scenarios", Anyone, Nothing, listScenarios)
	ShowScenario       = define("show-scenario", "See a scenario", "GET /scenarios/{id}", Anyone, Nothing, showScenario)
	ShowScenarioSource = define("show-scenario-source", "See a scenario's file", "GET /scenarios/{id}/source", Anyone, Nothing, showScenarioSource)
)

// OneScenario names a scenario.
type OneScenario struct {
	ID      string   `json:"id"`
	Options []string `json:"options,omitempty" doc:"Each written option=value."`
}

// Source is a file's text.
type Source struct {
	Source string `json:"source"`
}

func listScenarios(context.Context, *App, Caller, None) (list []ScenarioInfo, err error) {
	for _, id := range catalog.Scenarios() {
		pinned, err := catalog.Scenario(id)
		if err != nil {
			return nil, err
		}
		book, err := scenario.Open(id, pinned)
		if err != nil {
			return nil, err
		}
		list = append(list, infoOfBook(book))
	}
	return list, nil
}

func infoOfBook(book *scenario.Book) ScenarioInfo {
	return ScenarioInfo{book.Defaults.ID, book.Defaults.Name, book.Defaults.System, book.SystemName}
}

func showScenarioSource(_ context.Context, _ *App, _ Caller, in OneScenario) (Source, error) {
	pinned, err := catalog.Scenario(names.Key(in.ID))
	return Source{pinned.ScenarioText}, err
}

func showScenario(_ context.Context, _ *App, _ Caller, in OneScenario) (*Scenario, error) {
	pinned, err := catalog.Scenario(names.Key(in.ID))
	if err != nil {
		return nil, err
	}
	book, err := scenario.Open(in.ID, pinned)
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
	table, err := campaign.ScenarioMap(pinned, chosen)
	return &Scenario{infoOfBook(book), sheet.Of(rules, chosen), table}, err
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
