package app

import (
	"context"
	"errors"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/command/setup"
	"skald/internal/rules/datafile"
	"skald/internal/rules/example"
	"skald/internal/rules/scenario"
	"skald/projections"
)

// The operations on an organiser's own scenario files.
var (
	CheckScenario = define("check-scenario", "Check a scenario file", "POST /scenario-checks", Player, Nothing, checkScenario)

	AddScenario = commandThen("add-scenario", "Add a scenario", "POST /campaigns/{campaign}/scenarios", Organiser,
		func(_ *projections.Campaign, in setup.AddScenario, d campaign.Decision) (AddedScenario, error) {
			book, err := checkedBook(in.File, in.Text)
			if err != nil {
				return AddedScenario{}, err
			}
			return AddedScenario{infoOfBook(book), d.Warnings}, nil
		})
)

// ScenarioDraft is a scenario file, and any example games.
type ScenarioDraft struct {
	File     string         `json:"file,omitempty" doc:"For errors to name."`
	Text     string         `json:"text"`
	Examples []campaign.Log `json:"examples,omitempty"`
}

// CheckedScenario is a scenario file with no fault, whose examples came out as expected.
type CheckedScenario struct {
	ScenarioInfo
	Examples  int      `json:"examples"`
	Unreached []string `json:"unreached,omitempty" doc:"The scoring lines and endings that no example reaches."`
}

// AddedScenario is a scenario that a campaign now has.
type AddedScenario struct {
	ScenarioInfo
	Warnings []string `json:"warnings,omitempty"`
}

// ScenarioSchema describes scenario files to editors.
func ScenarioSchema() *datafile.Schema { return datafile.SchemaOf[scenario.Rules]() }

func checkedBook(file, text string) (*scenario.Book, error) {
	pinned, err := catalog.WithSystem(file, text)
	if err != nil {
		return nil, err
	}
	return scenario.Check(file, pinned)
}

func checkScenario(_ context.Context, _ *App, _ Caller, in ScenarioDraft) (CheckedScenario, error) {
	book, err := checkedBook(in.File, in.Text)
	if err != nil {
		return CheckedScenario{}, err
	}
	checked := CheckedScenario{ScenarioInfo: infoOfBook(book), Examples: len(in.Examples)}
	games, faults := make([]*example.Game, len(in.Examples)), make([]error, len(in.Examples))
	for i, log := range in.Examples {
		games[i], faults[i] = example.Play(book, log.File, log.Text)
	}
	if len(games) > 0 {
		checked.Unreached = example.Unreached(book, games)
	}
	return checked, errors.Join(faults...)
}
