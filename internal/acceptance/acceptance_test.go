// Package acceptance tests Skald's promises from end to end, through the command
// line and the real stores.
package acceptance

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/internal/skaldtest"
)

var update = flag.Bool("update", false, "rewrite the stored data in testdata; never after format 1 is released")

// Flags of go test override these: -rapid.seed=0 -rapid.checks=500 searches further.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "12")
}

const race = `scenario lustria/locating-the-crater
player Amber
unit saurus type=infantry models=20 standard name="Jadé’s Bane"
player "Old Jadé"
unit wolves type=cavalry models=5
start
casualties saurus 6
exit saurus
`

// everything is all that the read models say of a campaign and of its first game.
func everything(s *skaldtest.Skald) string {
	var all strings.Builder
	for _, command := range []string{"game list", "game show g1", "game log g1", "standings", "ledger"} {
		all.WriteString(s.With("--json").Must(strings.Fields(command)...))
	}
	return all.String()
}

func same[V any](t skaldtest.T, want, got V, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func must(t skaldtest.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}
