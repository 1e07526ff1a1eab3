package store_test

import (
	"errors"
	"iter"
	"testing"

	"skald/events"
	"skald/events/store"
)

var errDied = errors.New("the importer died")

// arriving yields a command for each name, and then calls last.
func arriving(t *testing.T, last func() error, names ...string) iter.Seq2[[]events.Event, error] {
	return func(yield func([]events.Event, error) bool) {
		var head events.Head
		for _, name := range names {
			batch := joining(t, "club", head, name)
			if head = batch[0].Head(); !yield(batch, nil) {
				return
			}
		}
		if err := last(); err != nil {
			yield(nil, err)
		}
	}
}

func abandonImport(t *testing.T, s *store.Store) {
	t.Helper()
	if err := s.Import(t.Context(), "club", arriving(t, func() error { return errDied }, "a", "b", "c", "d", "e")); !errors.Is(err, errDied) {
		t.Fatal(err)
	}
	if ids, err := s.Campaigns(t.Context()); len(ids) > 0 || err != nil {
		t.Errorf("half an import is listed: %q, %v", ids, err)
	}
	wantJoined(t, s, "club", events.Head{})
}

func TestAnImportCountsOnlyOnceItIsWhole(t *testing.T) {
	s := openStore(t, t.TempDir())
	abandonImport(t, s)
	finish := func() error { return nil }
	if err := s.Import(t.Context(), "club", arriving(t, finish, "Amber", "Jade")); err != nil {
		t.Fatal(err)
	}
	head, err := s.Head(t.Context(), "club")
	if err != nil {
		t.Fatal(err)
	}
	join(t, s, "club", head, "Onyx")
	wantJoined(t, s, "club", events.Head{}, "Amber", "Jade", "Onyx")
	wantJoined(t, s, "club", joining(t, "club", events.Head{}, "Amber")[0].Head(), "Jade", "Onyx")
	if err := s.Import(t.Context(), "club", arriving(t, finish, "Pearl")); !errors.Is(err, store.ErrConflict) {
		t.Errorf("an import over a campaign gave %v", err)
	}
}

func TestAnAbandonedImportLeavesItsNameFree(t *testing.T) {
	s := openStore(t, t.TempDir())
	abandonImport(t, s)
	head := join(t, s, "club", events.Head{}, "Amber")
	join(t, s, "club", head, "Jade")
	wantJoined(t, s, "club", events.Head{}, "Amber", "Jade")
	wantJoined(t, s, "club", head, "Jade")
}

func TestAnImportGivesWayToACampaignBegunMeanwhile(t *testing.T) {
	s := openStore(t, t.TempDir())
	begin := func() error { join(t, s, "club", events.Head{}, "Pearl"); return nil }
	if err := s.Import(t.Context(), "club", arriving(t, begin, "Amber", "Jade")); !errors.Is(err, store.ErrConflict) {
		t.Errorf("the import gave %v", err)
	}
	wantJoined(t, s, "club", events.Head{}, "Pearl")
}
