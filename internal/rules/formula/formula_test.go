package formula_test

import (
	"fmt"
	"strings"
	"testing"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/scenario"
	"skald/internal/ruletest"
)

func file(points string) string {
	return fmt.Sprintf(`format: 1
id: test
name: Test
flags: {leader: ""}
counters: {gold: {}}
places: {hill: {}}
terms: {unit: {double: 2 * it.cost}}
score:
  - {rule: It, points: %q}
`, points)
}

const muster = `
scenario test
player Amber
unit horde models=40 cost=286.4
unit chief wounds=3 cost=0.5 leader
player Jade
unit wolves models=5 cost=60
start`

func TestAnswers(t *testing.T) {
	for points, want := range map[string]int{
		"2 + 3 * 4 - 1":                    13,
		"1.99":                             1,
		"per(7, 2) + per(-7, 2) + 5":       4,
		"min(3, 9) + max(3, 9)":            12,
		"len(units) + len(me.units)":       5,
		"sum(me.units, .double)":           573,
		"count(enemy.lost, .destroyed)":    1,
		"me.counter('gold') > 3 ? 10 : 20": 10,
		"sum(best(map(me.units, .size), 1)) + max(map(me.units, .profile))":           43,
		"pick(9, 1, 2) + pick(0, 10, 20) + abs(-100) + mean([1, 5])":                  115,
		"percent(2, 3) * 100 + percent(1, 0)":                                         6666,
		"len(uniq([1, 2, 1])) + (2 in [1, 2] ? 10 : 0) + (3 not in [1, 2] ? 100 : 0)": 112,
		// With floats this is 178.
		"sum(filter(me.units, .size > 1), share(.cost, .models, .size))":                      179,
		"all(me.units, .active) and not any(me.units, .at('hill') and .is('leader')) ? 1 : 0": 1,
	} {
		t.Run(points, func(t *testing.T) {
			ruletest.GivenScenario(t, file(points), muster).
				When("casualties horde 15", "destroy wolves", "gain Amber gold 4", "move horde hill").Then(fmt.Sprint("Amber vp=", want))
		})
	}
}

func TestALineNamesOnlyTheActionsThatItRestsOn(t *testing.T) {
	ruletest.GivenScenario(t, file("count(me.units, .at('hill')) + me.counter('gold')"), muster).
		When("move chief table", "move horde hill", "wound chief 1", "gain Amber gold").ThenScore("Amber", "+2 It [9 11]")
}

func TestAWrongFormulaIsRefusedOnLoading(t *testing.T) {
	for points, want := range map[string]string{
		"me.vp / 2":                          "per(n, 3)",
		"me.conter('gold')":                  `Did you mean "counter"?`,
		"me.counter('glod')":                 `Did you mean "gold"?`,
		"me.wiped":                           "gives a test where a number is needed",
		"it.cost":                            `there is no "it" here`,
		"round = 5":                          "Compare with ==",
		"len(me.controlled)":                 "Add a control mechanism",
		"count(me.units, it.active)":         "begin with a dot",
		"1 +":                                "is not a formula",
		"0.001":                              "more than two decimals",
		"let x = 1; x":                       "cannot hold",
		"len(1..1000000)":                    `cannot use ".."`,
		"now()":                              `is called "now"`,
		"$env":                               `is called "$env"`,
		strings.Repeat("1+", 300) + "1":      "over 500 characters",
		"count(me.units, .is('leader', 3)) ": "in quotes",
	} {
		_, err := scenario.Open("test.yaml", events.RulesPinned{ScenarioText: file(points)})
		if err == nil || !strings.HasPrefix(err.Error(), "test.yaml:9: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q at line 9", points, err, want)
		}
	}
}

func TestAFormulaThatFailsCountsAsNothingAndDecidesNoGame(t *testing.T) {
	for _, points := range []string{"per(1, 1 - me.counter('gold')) + 1", "me.counter('gold') * 1000000 * 1000000"} {
		ruletest.GivenScenario(t, file(points), muster).
			When("gain Amber gold").Then("Amber vp=0").
			Refuses(fault.Impossible, "end-game").
			When("result Amber=3 Jade=1").Then("game winner=Amber").
			When("undo", "spend Amber gold", "end-game").Then("game status=finished")
	}
}

func TestNoFormulaStandsInTheWayOfAResult(t *testing.T) {
	for _, setting := range []string{
		"army: [{rule: x, check: 'per(1, 0) > 0'}]",
		"rewards: [{rule: x, loot: 'per(1, 0)'}]",
		"outcome: {rank: ['per(me.vp, 0)']}",
		"outcome: {wins: 'per(1, 0) > 0', decisive: 'per(1, 0) > 0'}",
		"goals: [{when: 'per(1, 0) > me.vp', because: x}]",
		"score: [{rule: x, at: start, points: 'per(1, 0)'}]",
		"outcome: {rank: ['" + endless + " + me.vp']}",
	} {
		t.Run(setting, func(t *testing.T) {
			ruletest.GivenScenario(t, "format: 1\nid: test\nname: Test\nflags: {leader: x}\n"+setting, muster).
				When("result Amber=3 Jade=1").Then("game winner=Amber").
				When("undo", "concede Amber").Then("game winner=Jade")
		})
	}
}

var endless = strings.Repeat("sum(units, ", 14) + "0" + strings.Repeat(")", 14)

func TestALineThatTakesTooMuchWorkIsRefused(t *testing.T) {
	ruletest.GivenScenario(t, file("me.counter('gold') > 0 ? "+endless+" : 0"), muster).
		Refuses(fault.Impossible, "gain Amber gold").
		When("destroy wolves", "end-game").Then("game status=finished")
}
