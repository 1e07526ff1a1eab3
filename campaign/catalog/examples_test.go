package catalog_test

import (
	"os"
	"path/filepath"
	"testing"

	"skald/campaign/catalog"
	"skald/internal/rules/example"
	"skald/internal/rules/scenario"
)

func forEachScenario(t *testing.T, test func(t *testing.T, id string, book *scenario.Book)) {
	t.Helper()
	for _, id := range catalog.Scenarios() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			pinned, err := catalog.Scenario(id)
			if err != nil {
				t.Fatal(err)
			}
			book, err := scenario.Check(id+".yaml", pinned)
			if err != nil {
				t.Fatal(err)
			}
			test(t, id, book)
		})
	}
}

// examples returns a scenario's logs by their paths. Their expected scores are model-labelled.
func examples(t *testing.T, id string) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(id, "*.log"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no example games: %v", err)
	}
	logs := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		logs[path] = string(text)
	}
	return logs
}

func TestExamplesComeOutRightAndReachEveryScoringLineAndEnding(t *testing.T) {
	forEachScenario(t, func(t *testing.T, id string, book *scenario.Book) {
		if book.Defaults.ID != id {
			t.Errorf("the file calls itself %s", book.Defaults.ID)
		}
		var games []*example.Game
		for path, log := range examples(t, id) {
			g, err := example.Play(book, path, log)
			if games = append(games, g); err != nil {
				t.Error(err)
			}
		}
		if missed := example.Unreached(book, games); missed != nil {
			t.Errorf("no example reaches %q", missed)
		}
	})
}
