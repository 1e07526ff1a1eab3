package formula_test

import (
	"testing"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/fuzztest"
	"skald/internal/rules/scenario"
	"skald/internal/ruletest"
)

// A formula is refused, or else a game that asks it can be started and given a result.
func FuzzFormula(f *testing.F) {
	for _, seed := range []string{
		"count(me.units, .at('hill') and not .is('leader')) * me.counter('gold')",
		"sum(best(map(enemy.units, .double), 2)) + pick(round, 1, 2) - percent(me.vp, 3)",
		"any(places('hill'), any(units, .at(places('hill')))) ? share(7, 1, len(me.lost)) : max(uniq([1, 2]))",
		"count(sides, any(units, .of(me))) + len(me.hand) + (round in [1, 2] ? 1 : 0)",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, points string) {
		fuzztest.Cap(t)
		_, err := scenario.Check("test.yaml", events.RulesPinned{ScenarioText: file(points)})
		if fault.CodeOf(err) == fault.Internal {
			t.Fatal(err)
		}
		if err == nil {
			ruletest.GivenScenario(t, file(points), muster).When("result Amber=1 Jade=0").Then("game winner=Amber")
		}
	})
}
