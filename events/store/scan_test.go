package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"skald/events"
)

// Enough commands for a read to use a consumer.
const many = 150

func TestALongReadStartsAnywhereAndStopsAtDamage(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	heads, other := make([]events.Head, 1), events.Head{}
	var names []string
	for i := range many {
		names = append(names, fmt.Sprintf("Amber %03d", i))
		heads, other = append(heads, join(t, s, "club", heads[i], names[i])), join(t, s, "other", other, "Jade")
	}
	for _, from := range []int{0, 1, 40, many - 1} {
		wantJoined(t, s, "club", heads[from], names[from:]...)
		if near, err := s.HeadNear(t.Context(), "club", heads[from].Seq); near != heads[from] || err != nil {
			t.Errorf("near event %d is %v (%v)", from, near, err)
		}
	}
	s.Close()

	blocks, _ := filepath.Glob(filepath.Join(dir, "jetstream", "*", "streams", "SKALD", "msgs", "*.blk"))
	stored, err := os.ReadFile(blocks[0])
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(blocks[0], bytes.Replace(stored, []byte("Amber 100"), []byte("Onyx  100"), 1), 0o600); err != nil {
		t.Fatal(err)
	}
	if read, err := joined(t, openStore(t, dir), "club", events.Head{}); len(read) != 100 || !errors.Is(err, events.ErrDamaged) {
		t.Errorf("read %d commands, and then: %v", len(read), err)
	}
}
