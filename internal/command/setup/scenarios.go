package setup

import (
	"slices"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/scenario"
	"skald/internal/season"
)

// AddScenario gives the campaign an organiser's own scenario. It takes the place
// of any with the same id, for games begun from now on.
type AddScenario struct {
	File string `json:"file,omitempty" doc:"For errors to name."`
	Text string `json:"text" limit:"own"`
}

// Decide implements [campaign.Command].
func (c AddScenario) Decide(d *campaign.Draft) error {
	if !d.Actor().Organiser {
		return fault.New(fault.Forbidden, "only an organiser adds a scenario").TryCommand("Leave --as out.")
	}
	pinned, err := catalog.WithSystem(c.File, c.Text)
	if err != nil {
		return err
	}
	if _, err := scenario.Check(c.File, pinned); err != nil {
		return err
	}
	if d.Campaign.Scenarios[pinned.Scenario] == pinned.Hash() {
		d.Warn("The campaign has this very file already, so nothing was added.")
		return nil
	}
	if slices.Contains(season.ScenarioIDs(d.Campaign), pinned.Scenario) {
		d.Warn("It takes the place of the earlier %s. Games that have begun keep the rules that they began with.", pinned.Scenario)
	}
	if err := d.EnsureCreated(); err != nil {
		return err
	}
	if err := d.Pin(pinned); err != nil {
		return err
	}
	return d.Emit(events.ScenarioAdded{Scenario: pinned.Scenario, Rules: pinned.Hash()})
}
