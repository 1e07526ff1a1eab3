package plan

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
)

// Clauses are what the campaign says of all its games, and a stage of its own.
type Clauses struct {
	Pays         datafile.Map[Purse] `yaml:"pays" doc:"A purse for a win, decisive, victory, draw or defeat, in place of the scenario's."`
	Bye          *Purse              `yaml:"bye" doc:"What a bye pays: unless given, 1 Glory where the campaign has Glory."`
	Forfeit      *Purse              `yaml:"forfeit" doc:"What a win by forfeit pays: unless given, 1 Glory where the campaign has Glory."`
	ScenarioPays *bool               `yaml:"scenario-pays" doc:"With false, a scenario's own rewards are not paid."`
	Rules        []Rule              `yaml:"rules" doc:"What is due, and when."`

	Refuse   []Refusal                  `yaml:"refuse" doc:"The games that may not be played."`
	Counters datafile.Map[formula.Expr] `yaml:"counters" doc:"For a counter, what a player begins a game with."`
	Army     Limit                      `yaml:"army" doc:"What an army must keep to."`

	// Due is every rule in force, in the order in which they are applied, with the short forms written out.
	Due []*Rule
}

// Refusal keeps two players from a game. It is asked of each player, with each opponent.
type Refusal struct {
	When    formula.Expr     `yaml:"when" doc:"A test of me, opponent and game."`
	Because formula.Template `yaml:"because" doc:"The reason that they are given."`
}

var (
	aboutPlayer = formula.Scope{Holder: formula.Player}
	aboutMatch  = formula.Scope{Holder: formula.Player, Game: true}
)

// PaysAsScenario reports whether the scenarios' own rewards are paid.
func (c *Clauses) PaysAsScenario() bool { return c.ScenarioPays == nil || *c.ScenarioPays }

// HasTerms reports whether anything that is asked before a game can depend on earlier results.
func (p *Plan) HasTerms() bool {
	varies := func(s Stage) bool {
		return s.Refuse != nil || s.Counters.Names() != nil || s.Army.Points.Given() && s.Army.Fixed() == 0
	}
	return p.Map.Given() || varies(p.outside) || slices.ContainsFunc(p.Stages, varies)
}

// Replaces reports whether the file has its own pay for an outcome, in place of the scenario's.
func (c *Clauses) Replaces(outcome string) bool { return c.Pays.Get(outcome) != nil }

func (c checker) clauses(site datafile.Site, clauses *Clauses) {
	c.prizes(site, clauses)
	for i := range clauses.Rules {
		c.rule(site.Key("rules").Index(i), &clauses.Rules[i])
	}
	for i := range clauses.Refuse {
		site.Key("refuse").Index(i).Need("when", "because")
		c.refusal(site.Key("refuse").Index(i), &clauses.Refuse[i])
	}
	for name, value := range clauses.Counters.All() {
		checkWord(site.Key("counters").Key(name), "counter", name, c.Claims.Names())
		c.bind(site.Key("counters").Key(name), value, aboutPlayer, formula.Number)
	}
	c.limit(site.Key("army"), &clauses.Army)
}

func (c checker) refusal(site datafile.Site, refusal *Refusal) {
	c.bind(site.Key("when"), &refusal.When, aboutMatch, formula.Test)
	site.Key("because").Fault(c.language.BindTemplate(&refusal.Because, aboutMatch))
}

// inherit fills in from the campaign's clauses whatever a stage leaves out, and lists what is due.
func (c *Clauses) inherit(wider *Clauses, roster Limit) {
	c.Bye, c.Forfeit = cmp.Or(c.Bye, wider.Bye), cmp.Or(c.Forfeit, wider.Forfeit)
	c.ScenarioPays = cmp.Or(c.ScenarioPays, wider.ScenarioPays)
	fillIn(&c.Pays, wider.Pays)
	fillIn(&c.Counters, wider.Counters)
	c.Refuse = slices.Concat(wider.Refuse, c.Refuse)

	c.Army.Checks = slices.Concat(wider.Army.Checks, c.Army.Checks)
	switch {
	case c.Army.Points.Given():
	case c.Army.Whole:
		c.Army.Points = roster.Points
	default:
		c.Army.Points = wider.Army.Points
	}

	c.Due = c.prizeRules()
	for _, rules := range [][]Rule{wider.Rules, c.Rules} {
		for i := range rules {
			c.Due = append(c.Due, &rules[i])
		}
	}
}

func fillIn[T any](own *datafile.Map[T], wider datafile.Map[T]) {
	for name, value := range wider.All() {
		if own.Get(name) == nil {
			*own.Ensure(name) = *value
		}
	}
}

// GameCounters lists the counters that the campaign adds to its games: claims, and opening values.
func (p *Plan) GameCounters() (counters []events.Counter) {
	for name, claim := range p.Claims.All() {
		if claim.Made == InGame {
			counters = append(counters, events.Counter{Name: name, Says: claim.Says, Most: claim.Most})
		}
	}
	for number := range len(p.Stages) + 1 {
		for _, name := range p.Stage(number).Counters.Names() {
			// Those that go by losses are the scenarios' own.
			if opening := (events.Counter{Name: name, Opening: true}); p.Losses.Get(name) == nil && !slices.Contains(counters, opening) {
				counters = append(counters, opening)
			}
		}
	}
	return counters
}
