package scenario_test

import (
	"strings"
	"testing"

	"skald/campaign/catalog"
	"skald/internal/fault"
	"skald/internal/rules/scenario"
	"skald/internal/rules/sheet"
)

// A file is refused at a place, or else can be shown.
func FuzzScenarioFile(f *testing.F) {
	for _, id := range catalog.Scenarios() {
		pinned, err := catalog.Scenario(id)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(pinned.ScenarioText)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pinned, err := catalog.WithSystem("own.yaml", text)
		var book *scenario.Book
		if err == nil {
			book, err = scenario.Check("own.yaml", pinned)
		}
		if err == nil {
			sheet.Of(book.Defaults, nil)
		} else if fault.CodeOf(err) == fault.Internal || !strings.Contains(err.Error(), ".yaml:") {
			t.Fatalf("no refusal with a place: %v", err)
		}
	})
}
