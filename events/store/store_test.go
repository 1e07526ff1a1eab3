package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"skald/events"
	"skald/events/store"
)

func openStore(t *testing.T, dir string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// joining seals a command in which some players join.
func joining(t *testing.T, id events.CampaignID, head events.Head, names ...string) []events.Event {
	t.Helper()
	var payloads []events.Payload
	for _, name := range names {
		payloads = append(payloads, events.PlayerJoined{Name: name})
	}
	batch, err := events.Seal(head, events.Stamp{Campaign: id}, payloads...)
	if err != nil {
		t.Fatal(err)
	}
	return batch
}

func join(t *testing.T, s *store.Store, id events.CampaignID, head events.Head, names ...string) events.Head {
	t.Helper()
	batch := joining(t, id, head, names...)
	if err := s.Append(t.Context(), batch); err != nil {
		t.Fatal(err)
	}
	return batch[len(batch)-1].Head()
}

// joined returns the names of each command after a head.
func joined(t *testing.T, s *store.Store, id events.CampaignID, after events.Head) (commands []string, _ error) {
	for batch, err := range s.Read(t.Context(), id, after) {
		if err != nil {
			return commands, err
		}
		var names []string
		for _, event := range batch {
			player, _ := event.Payload.(events.PlayerJoined)
			names = append(names, player.Name)
		}
		commands = append(commands, strings.Join(names, " "))
	}
	return commands, nil
}

func wantJoined(t *testing.T, s *store.Store, id events.CampaignID, after events.Head, want ...string) {
	t.Helper()
	if got, err := joined(t, s, id, after); err != nil || !slices.Equal(got, want) {
		t.Errorf("after event %d of %s: %q (%v), want %q", after.Seq, id, got, err, want)
	}
}

func TestCommandsComeBackWholeAfterARestart(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	head := join(t, s, "winter", events.Head{}, "Amber", "Jade")
	join(t, s, "spring", events.Head{}, "Pearl")
	head = join(t, s, "winter", head, "Onyx")
	s.Close()

	s = openStore(t, dir)
	wantJoined(t, s, "winter", events.Head{}, "Amber Jade", "Onyx")
	wantJoined(t, s, "summer", events.Head{})
	if got, err := s.Head(t.Context(), "winter"); err != nil || got != head {
		t.Errorf("the head is %v (%v), want %v", got, err, head)
	}
	if ids, err := s.Campaigns(t.Context()); err != nil || !slices.Equal(ids, []events.CampaignID{"spring", "winter"}) {
		t.Errorf("the campaigns are %v (%v)", ids, err)
	}
}

func TestReadGoesOnFromAnyCommandAmongAnotherCampaigns(t *testing.T) {
	s := openStore(t, t.TempDir())
	heads, other := []events.Head{{}}, events.Head{}
	var names []string
	for i := range 12 {
		names = append(names, strconv.Itoa(i))
		heads = append(heads, join(t, s, "winter", heads[i], names[i]))
		for range i % 4 {
			other = join(t, s, "spring", other, "Pearl")
		}
	}
	for i, head := range heads {
		wantJoined(t, s, "winter", head, names[i:]...)
	}
}

func TestOfWritersWhoSawTheSameHeadOneWins(t *testing.T) {
	s := openStore(t, t.TempDir())
	head := join(t, s, "winter", events.Head{}, "Amber")
	results := make([]error, 20)
	var writers sync.WaitGroup
	for i := range results {
		batch := joining(t, "winter", head, strconv.Itoa(i))
		writers.Go(func() { results[i] = s.Append(t.Context(), batch) })
	}
	writers.Wait()

	winner := slices.Index(results, nil)
	for i, err := range results {
		if i != winner && !errors.Is(err, store.ErrConflict) {
			t.Errorf("writer %d: %v", i, err)
		}
	}
	wantJoined(t, s, "winter", head, strconv.Itoa(winner))
}

func TestACommandMayBeLargeButNotBeyondTheLimit(t *testing.T) {
	s := openStore(t, t.TempDir())
	head := join(t, s, "winter", events.Head{}, strings.Repeat("x", 2<<20))
	long := strings.Repeat("x", 30<<20)
	packed := join(t, s, "winter", head, long)
	wantJoined(t, s, "winter", head, long)

	beyond := slices.Repeat(joining(t, "winter", packed, long[:1<<20]), 512)
	if err := s.Append(t.Context(), beyond); !errors.Is(err, store.ErrTooLarge) {
		t.Errorf("512 MiB and their frames: %v", err)
	}
	wantJoined(t, s, "winter", packed)
}

func TestAHeadThatTheChainNeverPassesIsDamage(t *testing.T) {
	s := openStore(t, t.TempDir())
	first := join(t, s, "winter", events.Head{}, "Amber")
	last := join(t, s, "winter", first, "Jade")
	for name, head := range map[string]events.Head{
		"a lost tail":      {Seq: 3, Hash: last.Hash},
		"a replaced end":   {Seq: 2, Hash: first.Hash},
		"a replaced start": {Seq: 1, Hash: last.Hash},
	} {
		if _, err := joined(t, s, "winter", head); !errors.Is(err, events.ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// JetStream itself passes over such a message without a word.
func TestAByteChangedOnDiskIsDamage(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	var head events.Head
	for _, name := range []string{"Amber", "Jade", "Onyx"} {
		head = join(t, s, "winter", head, name)
	}
	s.Close()

	block := filepath.Join(dir, "jetstream", "$G", "streams", "SKALD", "msgs", "1.blk")
	data, err := os.ReadFile(block)
	if err == nil {
		err = os.WriteFile(block, bytes.Replace(data, []byte("Jade"), []byte("Jane"), 1), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := joined(t, openStore(t, dir), "winter", events.Head{}); !errors.Is(err, events.ErrDamaged) {
		t.Errorf("read %q: %v", got, err)
	}
}

func TestAStoreThatCannotStartSaysWhere(t *testing.T) {
	file := filepath.Join(t.TempDir(), "events")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Open(t.Context(), file); err == nil || !strings.Contains(err.Error(), file) {
		t.Errorf("a file in the folder's place: %v", err)
	}
}
