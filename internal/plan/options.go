package plan

import (
	"slices"

	"skald/campaign/catalog"
	"skald/internal/fault"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// OptionsFor returns those of the stage's options that a scenario has, in their standard spelling.
func (s *Stage) OptionsFor(rules *scenario.Rules) (map[string]string, error) {
	values := map[string]string{}
	for name, word := range s.Options.All() {
		if option := rules.Options.Get(name); option != nil {
			var err error
			if values[name], err = readOption(option, name, *word); err != nil {
				return nil, fault.While(err, "the campaign's file does not fit %s", rules.ID)
			}
		}
	}
	return values, nil
}

func readOption(option *scenario.Option, name, word string) (string, error) {
	if option.Player {
		return "", fault.New(fault.Malformed, "the option %s names a player", name).
			Try("Give it on the scenario line of their game.")
	}
	return option.Read(name, word)
}

// checkOptions goes by the scenarios that come with Skald. One that is yet to be added may have any option.
func (s *Stage) checkOptions(site datafile.Site, known []string) {
	if !site.Given() {
		return
	}
	ids := s.Scenarios(known)
	if ids == nil {
		site.Faultf("Add scenario, choose or draw.", "the stage has options, and no scenario for them")
	}
	var offered []string
	complete := ids != nil
	for _, id := range ids {
		rules := shippedRules(id)
		complete = complete && rules != nil
		if rules == nil {
			continue
		}
		offered = append(offered, rules.Options.Names()...)
		for name, word := range s.Options.All() {
			if option := rules.Options.Get(name); option != nil {
				_, err := readOption(option, name, *word)
				site.Key(name).Fault(err)
			}
		}
	}
	for _, name := range s.Options.Names() {
		if complete && !slices.Contains(offered, name) {
			site.Key(name).Fault(names.Unknown("option", name, slices.Compact(slices.Sorted(slices.Values(offered)))))
		}
	}
}

// shippedRules is nil for a scenario that does not come with Skald.
func shippedRules(id string) *scenario.Rules {
	pinned, err := catalog.Scenario(id)
	if err != nil {
		return nil
	}
	book, err := scenario.Open(id, pinned)
	if err != nil {
		return nil
	}
	return book.Defaults
}
