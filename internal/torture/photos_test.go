package torture

import (
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// uploads kills Skald soon after a photo's bytes begin to land. Verify fails for an event without them.
func uploads(t *trial) func() {
	t.Import(muster)
	t.Must("photo", "add", "g1", t.Photo(8, 8))
	stored := 1
	return func() {
		id := t.next("upload")
		add := []string{"photo", "add", "--id", id, "g1", t.Photo(300+t.n, 200)}
		cutShort := t.kill("events/jetstream/$G/streams/SKALD_PHOTOS/msgs/1.blk", add...)
		t.recover(func() string { return t.Must("photo", "list") })
		listed := func() int { return len(skaldtest.JSON[[]view.Photo](t.Skald, "photo", "list")) }
		if whole := listed() > stored; cutShort {
			t.count(whole)
		} else if !whole {
			t.Fatal("an acknowledged photo was lost")
		}
		t.Must(add...)
		if stored++; listed() != stored {
			t.Fatalf("there are %d photos after %d uploads", listed(), stored)
		}
	}
}
