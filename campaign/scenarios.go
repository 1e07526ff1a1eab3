package campaign

import (
	"maps"
	"slices"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// AddScenario gives the campaign an organiser's own scenario. It takes the place
// of any with the same id, for games begun from now on.
type AddScenario struct {
	File string `json:"file,omitempty" doc:"For errors to name."`
	Text string `json:"text"`
}

func (c AddScenario) decide(d *decider) error {
	if !d.actor().Organiser {
		return fault.New(fault.Forbidden, "only an organiser adds a scenario").TryCommand("Leave --as out.")
	}
	pinned, err := catalog.WithSystem(c.File, c.Text)
	if err != nil {
		return err
	}
	if _, err := scenario.Check(c.File, pinned); err != nil {
		return err
	}
	if d.state.Scenarios[pinned.Scenario] == pinned.Hash() {
		d.warn("The campaign has this very file already, so nothing was added.")
		return nil
	}
	if slices.Contains(d.state.ScenarioIDs(), pinned.Scenario) {
		d.warn("It takes the place of the earlier %s. Games that have begun keep the rules that they began with.", pinned.Scenario)
	}
	if err := d.ensureCreated(); err != nil {
		return err
	}
	if err := d.pin(pinned); err != nil {
		return err
	}
	return d.emit(events.ScenarioAdded{Scenario: pinned.Scenario, Rules: pinned.Hash()})
}

// pin stores rules, unless the campaign has them.
func (d *decider) pin(pinned events.RulesPinned) error {
	if slices.Contains(d.Events, events.Payload(pinned)) {
		return nil
	}
	known, err := d.archive.Rules(pinned.Hash())
	if err != nil || known != nil {
		return err
	}
	return d.emit(pinned)
}

// ScenarioIDs lists the campaign's own scenarios and those that come with Skald, sorted.
func (s *State) ScenarioIDs() []string {
	ids := slices.AppendSeq(catalog.Scenarios(), maps.Keys(s.Scenarios))
	slices.Sort(ids)
	return slices.Compact(ids)
}

// FindScenario returns the rules that a new game of a scenario would be played by.
func FindScenario(a Archive, id string) (events.RulesPinned, error) {
	state := a.State()
	id, err := names.Find("scenario", id, state.ScenarioIDs())
	if err != nil {
		return events.RulesPinned{}, err
	}
	if hash, own := state.Scenarios[id]; own {
		return pinnedRules(a, hash)
	}
	return catalog.Scenario(id)
}

func pinnedRules(a Archive, hash events.Hash) (events.RulesPinned, error) {
	pinned, err := a.Rules(hash)
	if err != nil {
		return events.RulesPinned{}, err
	}
	if pinned == nil {
		return events.RulesPinned{}, fault.New(fault.Damaged, "a scenario's pinned rules are missing").TryCommand(`Run "skald rebuild".`).TryOnPage("Tell whoever runs Skald: it needs a rebuild.")
	}
	return *pinned, nil
}
