package plan

import (
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
)

// Offer lets each player upgrade one unit.
type Offer struct {
	Name    string    `yaml:"name" doc:"What people call it."`
	Of      Units     `yaml:"of" doc:"The kinds of unit that can take it."`
	Fought  int       `yaml:"fought" doc:"The games that the unit must have fought in."`
	Choices []Upgrade `yaml:"choices" doc:"The upgrades to choose from."`
}

// Upgrade is one choice of an offer.
type Upgrade struct {
	Name string            `yaml:"name" doc:"What people call it."`
	Says string            `yaml:"says" doc:"What it does."`
	Of   Units             `yaml:"of" doc:"The kinds of unit that can take it."`
	Adds datafile.Map[int] `yaml:"adds" doc:"What it adds to wounds, or to a key of the unit's line."`
}

// Fatigue tires a unit that has fought so many rounds in a row.
type Fatigue struct {
	After int    `yaml:"after" doc:"So many rounds in a row."`
	Of    Units  `yaml:"of" doc:"The kinds of unit that tire."`
	Says  string `yaml:"says" doc:"What follows from it."`
}

// Offers lists the upgrades that are open once so many stages are over.
func (p *Plan) Offers(stages int) (offers []Offer) {
	for i := range stages {
		offers = append(offers, p.Stages[i].After.Upgrades...)
	}
	return offers
}

func (c checker) upgrades(site datafile.Site, offers []Offer) {
	for i, offer := range offers {
		at := site.Index(i)
		at.Need("name", "choices")
		checkName(at.Key("name"), "an offer's name", offer.Name)
		if c.offers[names.Key(offer.Name)] {
			at.Key("name").Faultf("Give each its own name.", "two offers are called %q", offer.Name)
		}
		c.offers[names.Key(offer.Name)] = true
		for j, choice := range offer.Choices {
			choiceAt := at.Key("choices").Index(j)
			choiceAt.Need("name")
			checkName(choiceAt.Key("name"), "an upgrade's name", choice.Name)
			for key, more := range choice.Adds.All() {
				choiceAt.Key("adds").Key(key).Within(*more, 1, 100)
			}
		}
	}
}
