package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
)

func readMap(text string) (*plan.Plan, error) {
	p, _, err := plan.Read("ours.yaml", "format: 1\nname: Ours\n"+text, nil)
	return p, err
}

func TestAFaultOfAMapIsToldByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"map:\n  grid:\n    - a b\n    - c\n    - . . . d e":                "ours.yaml:7: nobody can reach d or e from a",
		"map:\n  lands:\n    a: {neighbours: [b]}\n    b: {}\n    isle: {}": "ours.yaml:7: nobody can reach isle",
		"map: {grid: [a . b]}":                                            "nobody can reach b",
		"map: {grid: [a b a]}":                                            "a is in the grid twice",
		"map: {grid: [a b], lands: {c: {}}}":                              "c is not in the grid",
		"map: {lands: {ford: {neighbours: [hil]}, hill: {}}}":             `Did you mean "hill"?`,
		"map: {lands: {a: {name: B}, b: {}}}":                             "both called b",
		"map: {lands: {a: {income: 'sum(lands, .income)'}}}":              "cannot depend on an income",
		"map: {lands: {a: {bonuses: [port]}}, abandoned: it.has('prot')}": `Did you mean "port"?`,
		"map: {homes: true}":                                              "has no lands",
		"offers: {settle: {gives-land: true}}":                            "no land to be bought for",
	} {
		if _, err := readMap(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestAFairMapGivesEveryHomeTheSameStart(t *testing.T) {
	for players := 2; players <= 24; players++ {
		text, err := plan.FairMap(players)
		if err != nil {
			t.Fatal(err)
		}
		p, err := readMap(text)
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		_, list, _ := strings.Cut(strings.Split(text, "\n")[1], ": ")
		homes := strings.Split(strings.TrimSuffix(list, "."), ", ")
		var starts []string
		for _, home := range homes {
			starts = append(starts, startAt(&p.Map, p.Map.Land(home), homes))
		}
		if len(homes) != players || len(slices.Compact(starts)) != 1 {
			t.Errorf("%d players start so: %q", players, starts)
		}
	}
}

// startAt describes the incomes round a home, and how far its nearest rivals are.
func startAt(m *plan.Map, home *scoreboard.Land, homes []string) string {
	var incomes []string
	var rivals []int
	steps := map[*scoreboard.Land]int{home: 0}
	for queue := []*scoreboard.Land{home}; len(queue) > 0; queue = queue[1:] {
		land := queue[0]
		if steps[land] <= 1 {
			incomes = append(incomes, m.Incomes[land.ID].Source)
		} else if slices.Contains(homes, land.ID) {
			rivals = append(rivals, steps[land])
		}
		for _, next := range land.Neighbours {
			if _, seen := steps[next]; !seen {
				steps[next], queue = steps[land]+1, append(queue, next)
			}
		}
	}
	slices.Sort(incomes)
	return fmt.Sprint(incomes, slices.DeleteFunc(slices.Clone(rivals), func(n int) bool { return n > rivals[0] }))
}
