package main

import (
	"fmt"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

const started = `scenario lustria/locating-the-crater
player Amber
unit saurus type=infantry models=30
player Jade
start`

// atOnce starts twenty skald processes together, and counts those that succeed.
func atOnce(t *testing.T, s *skaldtest.Skald, args func(i int) []string) (succeeded int) {
	t.Helper()
	statuses := make([]int, 20)
	var all sync.WaitGroup
	for i := range statuses {
		all.Go(func() {
			process := exec.CommandContext(t.Context(), "skald", slices.Concat(s.Flags(), args(i))...)
			if out, err := process.CombinedOutput(); err != nil {
				t.Logf("process %d: %v: %s", i, err, out)
			}
			statuses[i] = process.ProcessState.ExitCode()
		})
	}
	all.Wait()
	return len(slices.DeleteFunc(statuses, func(status int) bool { return status != 0 }))
}

func TestTwentyProcessesAtOnceAllLandInOneChain(t *testing.T) {
	s := skaldtest.New(t)
	s.Import(started)
	note := func(i int) string { return fmt.Sprint("note from process ", i) }
	if n := atOnce(t, s, func(i int) []string { return []string{"act", note(i)} }); n != 20 {
		t.Fatalf("%d succeeded", n)
	}

	s.Must("rebuild") // checks every link
	actions := skaldtest.JSON[[]view.Action](s, "game", "log", "g1")
	for i := range 20 {
		if len(actions) != 25 || !slices.ContainsFunc(actions, func(a view.Action) bool { return a.Line == note(i) }) {
			t.Fatalf("want 25 actions with %q, got %+v", note(i), actions)
		}
	}
}

func TestOfTwentyWhoRecordTheSameThingOneDoes(t *testing.T) {
	for flag, wantSucceeded := range map[string]int{"--after=5": 1, "--id=volley": 20} {
		s := skaldtest.New(t)
		s.Import(started)
		succeeded := atOnce(t, s, func(int) []string { return []string{"act", flag, "casualties saurus 1"} })
		if models := s.Game("game", "show", "g1").Units[0].Models; succeeded != wantSucceeded || models != 29 {
			t.Errorf("with %s, %d succeeded and left %d models", flag, succeeded, models)
		}
	}
}
