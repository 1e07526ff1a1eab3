package main

import (
	"errors"
	"flag"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite golden files, and the files that scripts compare output with")

// TestMain puts this binary on the PATH as skald.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"skald": main}) }

// TestScripts runs each file of testdata/script in a folder of its own, with the
// data directory $WORK/data. $CATALOG is the shipped scenarios and their example
// games. Beside testscript's own commands there are [exits], [checkJSON] and [setFromJSON].
func TestScripts(t *testing.T) {
	catalog, err := filepath.Abs("../../campaign/catalog")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                "testdata/script",
		UpdateScripts:      *update,
		RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SKALD_DATA", filepath.Join(env.WorkDir, "data"))
			env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "config"))
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "share"))
			env.Setenv("CATALOG", catalog)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "json": checkJSON, "json-env": setFromJSON,
		},
	})
}

// exits runs a program that has to end with a certain status:
//
//	exits 1 skald act exit nobody
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM [ARG…]")
	}
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
