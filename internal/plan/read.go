package plan

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign/catalog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
)

var pinned datafile.Cache[string, Plan] // by their text

// Pinned reads the text that a campaign has stored. With none it gives the terms of a campaign without a file.
func Pinned(text string) (*Plan, error) {
	if known := pinned.Get(text); known != nil {
		return known, nil
	}
	site, err := datafile.Parse("the campaign's file", cmp.Or(text, catalog.Casual))
	if err != nil {
		return nil, err
	}
	plan := read(site)
	if err := site.Err(); err != nil {
		return nil, err
	}
	pinned.Put(text, plan)
	return plan, nil
}

// Read checks a campaign's file against the scenarios that there are. It returns
// those that the organiser has yet to add: an id under no known game system.
func Read(file, text string, known []string) (plan *Plan, missing []string, err error) {
	site, err := datafile.Parse(file, text)
	if err != nil {
		return nil, nil, err
	}
	if err := site.Bound(); err != nil {
		return nil, nil, err
	}
	plan = read(site)
	for i := range plan.Stages {
		stage, at := &plan.Stages[i], site.Key("stages").Index(i)
		for _, id := range stage.Scenarios(known) {
			system, _, own := strings.Cut(id, "/")
			switch {
			case slices.Contains(known, id) || slices.Contains(missing, id):
			case own && !slices.ContainsFunc(known, func(other string) bool { return strings.HasPrefix(other, system+"/") }):
				missing = append(missing, id)
			default:
				scenarioSite(at).Fault(names.Unknown("scenario", id, known))
			}
		}
		if stage.Scenario != "" && len(stage.Scenarios(known)) > 1 {
			at.Key("scenario").Faultf("Write choose: or draw:, with a list.", "%s is a game system, not one scenario", stage.Scenario)
		}
		stage.checkOptions(at.Key("options"), known)
	}
	return plan, missing, site.Err()
}

func scenarioSite(stage datafile.Site) datafile.Site {
	for _, key := range scenarioKeys {
		if stage.Key(key).Given() {
			return stage.Key(key)
		}
	}
	return stage
}

func read(site datafile.Site) *Plan {
	p := &Plan{}
	site.Decode(p)
	p.check(site)
	return p
}

// Schema describes campaign files, for editors.
func Schema() *datafile.Schema { return datafile.SchemaOf[Plan]() }
