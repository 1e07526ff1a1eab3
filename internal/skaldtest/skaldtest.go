// Package skaldtest gives a test a scratch data directory, and drives it as a
// user does: through the command line, with a real event store and real SQLite.
// The commands run in the test's own process.
package skaldtest

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"skald/internal/cli"
	"skald/internal/view"
)

// forgetSettings keeps a developer's own out of the tests. It is no init function,
// because a test binary also runs as the skald of scripts, which set theirs.
var forgetSettings = sync.OnceFunc(func() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "SKALD_") {
			_ = os.Unsetenv(name) // fails only for a malformed name
		}
	}
})

// T is what tests, benchmarks and rapid's properties have in common.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	Context() context.Context
}

// Skald is the program, with a data directory that lasts as long as the test.
type Skald struct {
	Data string // the data directory

	t       T
	scratch string
	flags   []string
}

// Result is how a command ended.
type Result struct {
	Status   int
	Out, Err string
}

// New returns a Skald with no data yet.
func New(t T) *Skald {
	t.Helper()
	forgetSettings()
	scratch, err := os.MkdirTemp("", "skaldtest")
	if err != nil {
		t.Fatalf("%v", err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(scratch) })
	s := &Skald{Data: filepath.Join(scratch, "data"), t: t, scratch: scratch}
	return s.With("--data", s.Data, "--config", s.File("config.yaml", ""))
}

// With returns the same Skald with flags for every command: With("--as", "Jade").
func (s *Skald) With(flags ...string) *Skald {
	with := *s
	with.flags = slices.Concat(s.flags, flags)
	return &with
}

// Flags returns what a process of its own needs in order to be this Skald.
func (s *Skald) Flags() []string { return slices.Clone(s.flags) }

// File writes a file beside the data directory, and returns its path.
func (s *Skald) File(name, content string) string {
	s.t.Helper()
	path := filepath.Join(s.scratch, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		s.t.Fatalf("%v", err)
	}
	return path
}

// Run carries out a command, however it ends.
func (s *Skald) Run(args ...string) Result {
	var out, errs strings.Builder
	status := cli.Run(s.t.Context(), slices.Concat(s.flags, args), cli.Streams{In: strings.NewReader(""), Out: &out, Err: &errs})
	return Result{status, out.String(), errs.String()}
}

// Must carries out a command that has to succeed, and returns its output.
func (s *Skald) Must(args ...string) string {
	s.t.Helper()
	return s.expect(0, args).Out
}

// Refused carries out a command that has to be refused, and returns the refusal.
func (s *Skald) Refused(args ...string) string {
	s.t.Helper()
	return s.expect(1, args).Err
}

func (s *Skald) expect(status int, args []string) Result {
	s.t.Helper()
	result := s.Run(args...)
	if result.Status != status {
		s.t.Fatalf("skald %s: exit status %d, want %d\n%s%s", strings.Join(args, " "), result.Status, status, result.Out, result.Err)
	}
	return result
}

// JSON is Must with --json.
func JSON[V any](s *Skald, args ...string) (value V) {
	s.t.Helper()
	out := s.With("--json").Must(args...)
	if err := json.Unmarshal([]byte(out), &value); err != nil {
		s.t.Fatalf("skald %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return value
}

// Game is JSON for a command that prints a game: Game("act", "exit saurus").
func (s *Skald) Game(args ...string) view.Game {
	s.t.Helper()
	return JSON[view.Game](s, args...)
}

// Import stores a battle log, and returns the game.
func (s *Skald) Import(log string, flags ...string) view.Game {
	s.t.Helper()
	return s.Game(append([]string{"game", "import", s.File("game.log", log)}, flags...)...)
}
