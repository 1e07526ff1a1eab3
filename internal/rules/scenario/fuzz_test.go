package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"skald/campaign/catalog"
	"skald/internal/fault"
	"skald/internal/fuzztest"
	"skald/internal/rules/example"
	"skald/internal/rules/scenario"
	"skald/internal/rules/sheet"
)

// A file is refused at a place, or else can be shown, and played to a result.
func FuzzScenarioFile(f *testing.F) {
	for _, id := range catalog.Scenarios() {
		pinned, err := catalog.Scenario(id)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(pinned.ScenarioText)
	}
	f.Fuzz(func(t *testing.T, text string) {
		fuzztest.Cap(t)
		pinned, err := catalog.WithSystem("own.yaml", text)
		var book *scenario.Book
		if err == nil {
			book, err = scenario.Check("own.yaml", pinned)
		}
		if err == nil {
			sheet.Of(book.Defaults, nil)
			playToAResult(t, book)
		} else if fault.CodeOf(err) == fault.Internal || !strings.Contains(err.Error(), ".yaml:") {
			t.Fatalf("no refusal with a place: %v", err)
		}
	})
}

func playToAResult(t *testing.T, book *scenario.Book) {
	t.Helper()
	g, rules := example.New(book), book.Defaults
	muster, result := []string{"scenario " + rules.ID}, "result"
	for i := range max(2, len(rules.Seats.Roles)) {
		line := fmt.Sprint("player P", i)
		if rules.Seats.Roles != nil {
			line += " role=" + rules.Seats.Roles[i]
		}
		muster, result = append(muster, line), result+fmt.Sprintf(" P%d=0", i)
	}
	for _, line := range append(muster, "start") {
		if err := g.Record(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	for range 4 {
		if err := g.Record("end-turn"); fault.CodeOf(err) == fault.Internal {
			t.Fatal(err)
		}
	}
	if err := g.Record(result); err != nil && g.Board.Playing() {
		t.Fatalf("the game is trapped: %v", err)
	}
}
