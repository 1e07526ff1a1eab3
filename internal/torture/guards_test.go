package torture

import (
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var unguarded = flag.Bool("unguarded", false, "take each guard out of a copy of Skald, and require its check to fail")

// guard is code that keeps a promise, and the check that would miss it.
type guard struct {
	name         string
	file         string // from the module's root
	old, patched string
	dir          string // of the test, if it is not this package
	test         string // as -run takes it
	says         string // in its failure
	full         bool   // the short run may miss it
}

// Without -unguarded it only makes sure that every patch still applies.
func TestEachCheckFailsWithoutItsGuard(t *testing.T) {
	for _, g := range slices.Concat(crashGuards, clusterGuards) {
		t.Run(g.name, func(t *testing.T) {
			path, err := filepath.Abs(filepath.Join("../..", g.file))
			must(t, err)
			source, err := os.ReadFile(path)
			must(t, err)
			if n := strings.Count(string(source), g.old); n != 1 {
				t.Fatalf("%s has %q %d times: bring this guard's patch up to date", g.file, g.old, n)
			}
			if *unguarded {
				g.mustBeMissed(t, path, strings.Replace(string(source), g.old, g.patched, 1))
			}
		})
	}
}

func (g guard) mustBeMissed(t *testing.T, path, patched string) {
	t.Helper()
	copied, overlay := filepath.Join(t.TempDir(), "patched.go"), filepath.Join(t.TempDir(), "overlay.json")
	replacements, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{path: copied}})
	must(t, err)
	must(t, os.WriteFile(copied, []byte(patched), 0o600))
	must(t, os.WriteFile(overlay, replacements, 0o600))

	args := []string{"test", "-overlay", overlay, "-vet=off", "-ldflags=-s", "-count=1", "-failfast", "-run", g.test, cmp.Or(g.dir, ".")}
	if g.full {
		args = append(args, "-full")
	}
	out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	for line := range strings.Lines(string(out)) {
		if err != nil && strings.Contains(line, g.says) && strings.Contains(string(out), "--- FAIL") {
			t.Logf("caught: %.200s", strings.TrimSpace(line))
			return
		}
	}
	t.Errorf("%s should have failed with %q:\n%s", g.test, g.says, out)
}
