package web

import (
	"cmp"
	"html/template"

	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/render/svg"
	"skald/internal/view"
	"skald/internal/web/table"
)

const scenarioFile = "The scenario"

type scenarioTextPage struct {
	frame
	*app.Scenario
}

func showScenarioText(v *visit) error {
	s := ask(v, app.ShowCampaignScenario, app.OneScenario{ID: cmp.Or(v.field("scenario"), anyGame)})
	return v.show("scenario_text", scenarioTextPage{v.frame("Edit "+deref(s).Name, scenariosTab), s})
}

// triedScenario is a scenario's text that has no fault.
type triedScenario struct {
	app.ScenarioInfo
	Map *view.Map
}

// Picture draws the map.
func (t triedScenario) Picture() template.HTML { return table.Drawn(svg.Map(t.Map)) }

func tryScenario(v *visit) error {
	text := v.typed()
	checked := ask(v, app.CheckScenario, app.ScenarioDraft{File: scenarioFile, Text: text})
	if v.err != nil {
		return v.showFaults(v.err, text)
	}
	pinned, err := catalog.WithSystem(scenarioFile, text)
	if err != nil {
		return err
	}
	drawn, err := view.ScenarioMap(pinned, nil)
	if err != nil {
		return v.showFaults(err, text)
	}
	return v.within("tried-scenario", triedScenario{checked.ScenarioInfo, drawn})
}
