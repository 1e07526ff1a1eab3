package plan

import (
	"slices"
	"strings"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/scoreboard"
)

// UnitRules say what the units of a roster carry from game to game.
type UnitRules struct {
	Currencies []string                `yaml:"currencies" doc:"Those that each unit has for itself, such as xp."`
	Traits     datafile.Map[Trait]     `yaml:"traits" doc:"What traits do. One that only has a name needs no entry."`
	Conditions datafile.Map[Condition] `yaml:"conditions" doc:"Flags that a unit takes into a game while a test holds."`
	Fixed      bool                    `yaml:"fixed" doc:"With true, a player who has played changes their units only by offers."`
}

// Trait is something that a unit has gained for good.
type Trait struct {
	Says string            `yaml:"says" doc:"What it does."`
	Adds datafile.Map[int] `yaml:"adds" doc:"What it adds to wounds, or to a key of the unit's line."`
}

// Condition is a state that follows from what a unit has been through.
type Condition struct {
	Of   Units        `yaml:"of" doc:"The kinds of unit that can be in it."`
	When formula.Expr `yaml:"when" doc:"A test of me, the unit."`
	Says string       `yaml:"says" doc:"What follows from it."`
}

var (
	aboutUnit = formula.Scope{Holder: formula.RosterUnit}
	statuses  = []string{scoreboard.Dead, scoreboard.Resting}
	marks     = []string{scoreboard.Dead, scoreboard.Resting, scoreboard.Recruited, scoreboard.Dismissed}
)

// IsOwnersCurrency reports whether what a unit gains or spends in a currency is its player's.
func (p *Plan) IsOwnersCurrency(currency string) bool {
	return slices.Contains(p.AllCurrencies(), currency) && !slices.Contains(statuses, currency)
}

// AsksWhoFought reports whether any rule depends on which units were in a game.
func (p *Plan) AsksWhoFought() bool { return p.asksWhoFought }

// AsksWhoFell reports whether any depends on which of them were destroyed, or by whom.
func (p *Plan) AsksWhoFell() bool { return p.asksWhoFell }

func (c checker) units(site datafile.Site) {
	for i, currency := range c.Units.Currencies {
		taken := slices.Concat(c.AllCurrencies(), c.Units.Currencies[:i], reserved, marks)
		checkWord(site.Key("currencies").Index(i), "currency", currency, taken)
	}
	for name, trait := range c.Units.Traits.All() {
		at := site.Key("traits").Key(name)
		checkName(at, "a trait's name", name)
		for key, more := range trait.Adds.All() {
			at.Key("adds").Key(key).Within(*more, -100, 100)
		}
	}
	for name, condition := range c.Units.Conditions.All() {
		at := site.Key("conditions").Key(name)
		at.Need("when")
		checkWord(at, "condition", name, marks)
		c.bind(at.Key("when"), &condition.When, aboutUnit, formula.Test)
	}
}

// Keeps reports whether the file has a place for a currency of a player's, a team's or a unit's.
func (p *Plan) Keeps(currency string) bool {
	isThing := strings.Contains(currency, ":") // an item, a trait or a bonus
	return isThing || slices.Contains(slices.Concat(p.AllCurrencies(), p.Units.Currencies, marks), currency)
}
