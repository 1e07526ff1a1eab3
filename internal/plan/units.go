package plan

import (
	"slices"

	"skald/events"
)

// Limit is what a roster, or an army, must keep to.
type Limit struct {
	Points int `yaml:"points"`
	// Whole says that an army is the whole roster.
	Whole  bool    `yaml:"whole"`
	Checks []Check `yaml:"checks"`
}

// Check is a rule of composition. Breaking it is only a warning.
type Check struct {
	Rule  string `yaml:"rule"`
	Of    Units  `yaml:"of"`
	Count string `yaml:"count" case:"any"`
	Least int    `yaml:"least"`
	Most  *int   `yaml:"most"`
}

// What a check counts: the first two in all, the others in each unit.
const (
	countUnits    = "units"
	countPoints   = "points"
	countModels   = "models-a-unit"
	countModelFee = "points-a-model"
)

// Units picks the units that are of any of its kinds, or with none every unit.
type Units []Kind

// Kind describes units.
type Kind struct {
	Type    string   `yaml:"type"`
	Flags   []string `yaml:"flags"`   // any of them
	Without []string `yaml:"without"` // none of them
	Models  int      `yaml:"models"`  // at least
}

// Has reports whether a unit is among those picked.
func (u Units) Has(unit events.RosterUnit) bool {
	flagged := func(flag string) bool { return slices.Contains(unit.Flags, flag) }
	return len(u) == 0 || slices.ContainsFunc(u, func(k Kind) bool {
		return (k.Type == "" || k.Type == unit.Type) && unit.Models >= k.Models &&
			(len(k.Flags) == 0 || slices.ContainsFunc(k.Flags, flagged)) && !slices.ContainsFunc(k.Without, flagged)
	})
}

// Broken lists the rules that some units are known to break.
func (l *Limit) Broken(units []events.RosterUnit) (rules []string) {
	for _, check := range l.Checks {
		if check.broken(units) {
			rules = append(rules, check.Rule)
		}
	}
	return rules
}

func (c Check) broken(units []events.RosterUnit) bool {
	// A unit with no type might be the one that seems to be lacking.
	unsure := slices.ContainsFunc(c.Of, func(k Kind) bool { return k.Type != "" }) &&
		slices.ContainsFunc(units, func(unit events.RosterUnit) bool { return unit.Type == "" })
	outside := func(amount, per int) bool {
		return amount < c.Least*per && !unsure || c.Most != nil && amount > *c.Most*per
	}

	picked := slices.DeleteFunc(slices.Clone(units), func(unit events.RosterUnit) bool { return !c.Of.Has(unit) })
	switch c.Count {
	case countPoints:
		return outside(Cost(picked), Hundredths)
	case countModels:
		return slices.ContainsFunc(picked, func(unit events.RosterUnit) bool { return outside(unit.Models, 1) })
	case countModelFee:
		return slices.ContainsFunc(picked, func(unit events.RosterUnit) bool { return outside(unit.Cost, Hundredths*unit.Models) })
	}
	return outside(len(picked), 1)
}

// Hundredths is the cost of one point.
const Hundredths = 100

// Cost adds up units' costs.
func Cost(units []events.RosterUnit) (cost int) {
	for _, unit := range units {
		cost += unit.Cost
	}
	return cost
}
