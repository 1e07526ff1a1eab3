package dice_test

import (
	"slices"
	"strings"
	"testing"

	"skald/internal/fault"
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
)

const weather = `
die: 6
results:
  - {faces: 1-3, name: Rain}
  - {faces: 5, name: Wind, then: {die: 2, results: [{faces: 1, name: Breeze}, {faces: 2, name: Gale}]}}
  - {faces: 6, name: lasting, again: true}`

func read(text string) (chart dice.Chart, _ error) {
	site, err := datafile.Parse("chart.yaml", text)
	if err != nil {
		return chart, err
	}
	site.Decode(&chart)
	chart.Check(site)
	return chart, site.Err()
}

func TestWhatTypedFacesMean(t *testing.T) {
	chart, err := read(weather)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		faces   []int
		result  string
		refusal fault.Code
	}{
		{faces: []int{3}, result: "Rain"},
		{faces: []int{4}},
		{faces: []int{5, 2}, result: "Gale"},
		{faces: []int{6, 6, 5, 1}, result: "Breeze, lasting"},
		{faces: []int{7}, refusal: fault.Impossible},
		{faces: []int{5, 3}, refusal: fault.Impossible},
		{faces: []int{5}, refusal: fault.Malformed},
		{faces: []int{1, 1}, refusal: fault.Malformed},
	} {
		if rolled, err := chart.Roll(c.faces, nil); fault.CodeOf(err) != c.refusal || rolled.Result != c.result || rolled.Tracker {
			t.Errorf("%v is %+v (%v)", c.faces, rolled, err)
		}
	}
}

func TestTheTrackerRollsEachDieThatIsCalledFor(t *testing.T) {
	chart, _ := read(weather)
	var thrown []int
	rolled, err := chart.Roll(nil, func(sides int) int {
		thrown = append(thrown, sides)
		return sides - 1
	})
	if err != nil || !slices.Equal(thrown, []int{6, 2}) || !slices.Equal(rolled.Faces, []int{5, 1}) || !rolled.Tracker || rolled.Result != "Breeze" {
		t.Errorf("dice %v gave %+v (%v)", thrown, rolled, err)
	}
	if rolled, err := chart.Roll(nil, func(int) int { return 6 }); err == nil || len(rolled.Faces) != dice.MostFaces {
		t.Errorf("sixes for ever gave %+v (%v)", rolled, err)
	}
}

func TestAWrongChartIsRefusedAtItsLine(t *testing.T) {
	for _, c := range []struct{ old, wrong, place string }{
		{"die: 6", "die: 1", ":2:"},
		{"1-3", "3-1", ":4:"},
		{"faces: 6", "faces: 7", ":6:"},
		{"faces: 6", "faces: 2", ":6:"},
		{"faces: 6", "faces: 4-6", ":6:"},
		{"faces: 2, name: Gale", "faces: 2", ":5:"},
	} {
		if _, err := read(strings.Replace(weather, c.old, c.wrong, 1)); err == nil || !strings.HasPrefix(err.Error(), "chart.yaml"+c.place) {
			t.Errorf("%s: %v", c.wrong, err)
		}
	}
}
