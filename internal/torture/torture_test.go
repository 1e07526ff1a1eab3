// Package torture holds Skald to its promise under the worst conditions: an
// acknowledged action is never lost, doubled or reordered. The runs are short
// unless they are given -full.
package torture

import (
	"context"
	"flag"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"skald/internal/cli"
)

var full = flag.Bool("full", false, "run at the sizes that docs/operations.md reports")

// TestMain puts this binary on the PATH as skald, so that a patched test runs a patched Skald.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"skald": func() {
		os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
