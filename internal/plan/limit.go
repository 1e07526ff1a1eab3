package plan

import (
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
)

// Limit is what a roster, or an army, must keep to.
type Limit struct {
	Points formula.Expr `yaml:"points" doc:"The most that it may cost: a number, or a formula about me."`
	Whole  bool         `yaml:"whole" doc:"The army is the whole roster."`
	Checks []Check      `yaml:"checks" doc:"Rules of composition. Breaking one is only a warning."`
}

// Check is a rule of composition. Breaking it is only a warning.
type Check struct {
	Rule  string `yaml:"rule" doc:"The rule in words."`
	Of    Units  `yaml:"of" doc:"The kinds of unit that it counts."`
	Count string `yaml:"count" case:"any" doc:"units (the default), points, models-a-unit or points-a-model."`
	Least int    `yaml:"least" doc:"The least that there must be."`
	Most  *int   `yaml:"most" doc:"The most that there may be."`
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
	Type    string   `yaml:"type" doc:"The unit's type."`
	Flags   []string `yaml:"flags" doc:"It has any of these."` // any of them
	Without []string `yaml:"without" doc:"It has none of these."`
	Models  int      `yaml:"models" doc:"It has at least so many."` // at least
}

// Has reports whether a unit is among those picked.
func (u Units) Has(unit events.RosterUnit) bool {
	flagged := func(flag string) bool { return slices.Contains(unit.Flags, flag) }
	return len(u) == 0 || slices.ContainsFunc(u, func(k Kind) bool {
		return (k.Type == "" || k.Type == unit.Type) && unit.Models >= k.Models &&
			(len(k.Flags) == 0 || slices.ContainsFunc(k.Flags, flagged)) && !slices.ContainsFunc(k.Without, flagged)
	})
}

// Fixed returns the limit on points if it is the same for everybody, and otherwise 0.
func (l *Limit) Fixed() int {
	points, _ := strconv.Atoi(l.Points.Source)
	return points
}

func (c checker) limit(site datafile.Site, l *Limit) {
	if points, err := strconv.Atoi(l.Points.Source); err == nil {
		site.Key("points").Within(points, 1, battlelog.Largest)
	}
	c.bind(site.Key("points"), &l.Points, aboutPlayer, formula.Number)
	for i, check := range l.Checks {
		at := site.Key("checks").Index(i)
		at.Need("rule")
		at.Key("count").OneOf("thing to count", check.Count, []string{countUnits, countPoints, countModels, countModelFee})
		if check.Least == 0 && check.Most == nil {
			at.Faultf("Add least or most.", "the check could never fail")
		}
	}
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
