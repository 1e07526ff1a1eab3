package scenario

import (
	"fmt"
	"strings"
	"testing"

	"skald/events"
	"skald/internal/fault"
)

// many writes a line so many times, each with its number and the next.
func many(n int, line string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "@", fmt.Sprint(i+1)).Replace(line) + "\n")
	}
	return text.String()
}

func variants(n int) string {
	return "options:\n" + many(n, "  o#: {values: [a, b]}") + "variants:\n" + many(n, "  o#=b: {summary: x}")
}

func chain(n int) string {
	return "terms:\n  side:\n" + many(n-1, "    t#: me.t@ + me.t@") + fmt.Sprintf("    t%d: 1\n", n-1)
}

func TestAFileBeyondALimitIsRefusedAndOneThatIsStoredStillOpens(t *testing.T) {
	for name, text := range map[string]string{
		"markers":  "markers:\n" + many(3, "  m#: {count: 100}"),
		"places":   "places:\n" + many(mostPlaces+1, "  p#: {}"),
		"variants": variants(mostVariants + 1),
		"terms":    chain(501),
		"text":     "summary: " + strings.Repeat("x", 10_001),
	} {
		if err := check(heading + text); fault.CodeOf(err) != fault.TooLarge {
			t.Errorf("%s: %v", name, err)
		}
		if _, err := Open("test.yaml", events.RulesPinned{ScenarioText: heading + text}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestACountThatMakesNoSenseIsRefused(t *testing.T) {
	for _, text := range []string{
		"ending: {rounds: -3}", "ending: {rounds: 0}", "counters: {gold: {supply: -1}}", "units: {most-models: -1}",
		"score: [{rule: x, points: 1, max: -1}]", "score: [{rule: x, points: 1, rounds: [0]}]", "pays: {draw: {glory: -1}}",
		"options: {size: {default: 1, least: -1}}", "keys: {size: {least: 5, most: 2}}", "outcome: {most-vp: -4}",
		"markers: {cart: {wounds: -2}}", "markers: {cart: {count: -2}}", "caps: {all: {most: -1}}", "deck: {hand: -1}",
		"deck: {cards: [{name: x, points: [-1]}]}", "tables: {luck: {name: Luck, die: 1000000}}", "seats: {most: -2}",
	} {
		if err := check(heading + text); err == nil || !strings.HasPrefix(err.Error(), "test.yaml:4: ") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestATermKeepsItsMeaningWhenSkaldGainsAWordOfThatName(t *testing.T) {
	if err := check(heading + "terms: {side: {first: 3}}\nscore: [{rule: x, points: me.first}]"); err != nil {
		t.Error(err)
	}
}

// BenchmarkCostlyFiles checks files at the limits, and far beyond them.
func BenchmarkCostlyFiles(b *testing.B) {
	rules := "score:\n" + many(500, "  - {rule: x, points: "+strings.Repeat("round+", 70)+"1}")
	for name, text := range map[string]string{
		"most variants of the largest file": variants(4) + rules,
		"longest chain of terms":            chain(500),
		"most variants of that":             variants(mostVariants) + chain(500),
		"all misspelt":                      "terms:\n  side:\n" + many(500, "    "+strings.Repeat("t", 200)+"#: me."+strings.Repeat("u", 200)),
		"10,000 kinds of marker":            "markers:\n" + many(10_000, "  m#: {count: 100}"),
		"8,000 chained terms":               chain(8_000),
		"4,000 variants":                    variants(4_000),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_ = check(heading + text)
			}
		})
	}
}
