package engine_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"skald/internal/server"
	"skald/internal/skaldtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func blockOf(s *skaldtest.Skald, stream string) string {
	return filepath.Join(s.Data, "events", "jetstream", "$G", "streams", stream, "msgs", "1.blk")
}

// putBack returns a function that puts a copy of a file, as it is now, in its place.
func putBack(t *testing.T, file string, inPlace bool) func() {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets nobody replace an open file")
	}
	content, err := os.ReadFile(file)
	must(t, err)
	return func() {
		if !inPlace {
			must(t, os.Remove(file))
		}
		must(t, os.WriteFile(file, content, 0o600))
	}
}

func TestAServerGoesOnWithFilesThatWereReplacedByCopies(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	_, stop := s.Serve(server.Options{})
	s.Must("player", "add", "Amber")
	amber := s.Invite("Amber")
	putBack(t, blockOf(s, "SKALD"), false)()
	s.Must("player", "add", "Jade")
	putBack(t, blockOf(s, "KV_SKALD"), false)()
	jade := s.Invite("Jade")
	stop()

	s.Must("verify")
	if list := s.Run("invitation", "list"); !strings.Contains(list.Out, amber.ID) || !strings.Contains(list.Out, jade.ID) || list.Err != "" {
		t.Errorf("%+v", list)
	}
}

func TestNothingIsAcknowledgedOnceTheStoreHasGoneBack(t *testing.T) {
	t.Parallel()
	for name, prepare := range map[string]func(*testing.T, *skaldtest.Skald) func(){
		"replaced":    func(t *testing.T, s *skaldtest.Skald) func() { return putBack(t, blockOf(s, "SKALD"), false) },
		"overwritten": func(t *testing.T, s *skaldtest.Skald) func() { return putBack(t, blockOf(s, "SKALD"), true) },
		"deleted": func(t *testing.T, s *skaldtest.Skald) func() {
			return func() { must(t, os.RemoveAll(filepath.Join(s.Data, "events"))) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := skaldtest.New(t)
			s.Serve(server.Options{})
			s.Must("player", "add", "Amber")
			goBack := prepare(t, s)
			s.Must("player", "add", "Jade")
			goBack()
			if said := s.Refused("player", "add", "Onyx"); !strings.Contains(said, "the store ends at event") {
				t.Error(said)
			}
		})
	}
}
