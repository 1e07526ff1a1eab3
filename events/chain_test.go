package events_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"skald/events"
)

// vector is the test vector of docs/events.md. Its hashes were worked out with sha256sum.
var vector = []string{
	`{"hash":"ccab876e2a0c4ddff8e4fe431f2e8393be76943bfa1a19bc17103212daf2c91b","event":{"format":1,"seq":1,"prev":"","campaign":"winter","at":"2026-03-08T19:30:00Z","by":{"organiser":true},"command":"first","type":"campaign-created","data":{"name":"Fire & Ice"}}}`,
	`{"hash":"a129d0d547f2c75ffebca851dce2e8fdf30d25c9a66a2c1898f692d4d3f650e3","event":{"format":1,"seq":2,"prev":"ccab876e2a0c4ddff8e4fe431f2e8393be76943bfa1a19bc17103212daf2c91b","campaign":"winter","at":"2026-03-08T19:30:00Z","by":{"organiser":true},"command":"first","type":"player-joined","data":{"player":"p1","name":"Amber"}}}`,
}

func sealVector(t *testing.T) []events.Event {
	t.Helper()
	stamp := events.Stamp{
		Campaign: "winter", By: events.Actor{Organiser: true}, Command: "first",
		At: time.Date(2026, time.March, 8, 20, 30, 0, 0, time.FixedZone("CET", 3600)),
	}
	chain, err := events.Seal(events.Head{}, stamp, events.CampaignCreated{Name: "Fire & Ice"}, events.PlayerJoined{Player: "p1", Name: "Amber"})
	if err != nil {
		t.Fatal(err)
	}
	return chain
}

func TestSealWritesTheTestVector(t *testing.T) {
	for i, event := range sealVector(t) {
		if got := string(event.Bytes()); got != vector[i] {
			t.Errorf("event %d is\n%s\nwant\n%s", i+1, got, vector[i])
		}
	}
}

func TestDecodeReadsTheTestVector(t *testing.T) {
	for i, want := range sealVector(t) {
		got, err := events.Decode([]byte(vector[i]))
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(want)); err != nil || diff != "" {
			t.Errorf("event %d: %v\n%s", i+1, err, diff)
		}
	}
}

func TestTheManualPublishesTheTestVector(t *testing.T) {
	page, err := os.ReadFile("../docs/events.md")
	if err != nil || !bytes.Contains(page, []byte(strings.Join(vector, "\n"))) {
		t.Errorf("docs/events.md lacks it (%v)", err)
	}
}

func TestEveryFlippedBitAndEveryCutIsCaught(t *testing.T) {
	stored := []byte(vector[1])
	for i := range stored {
		if _, err := events.Decode(stored[:i]); !errors.Is(err, events.ErrDamaged) {
			t.Fatalf("cut at byte %d: %v", i, err)
		}
		for bit := range 8 {
			flipped := slices.Clone(stored)
			flipped[i] ^= 1 << bit
			if _, err := events.Decode(flipped); !errors.Is(err, events.ErrDamaged) {
				t.Fatalf("bit %d of byte %d: %v", bit, i, err)
			}
		}
	}
}

func TestAnEventFollowsOnlyTheOneBeforeIt(t *testing.T) {
	chain := sealVector(t)
	if err := errors.Join(chain[0].Follows(events.Head{}), chain[1].Follows(chain[0].Head())); err != nil {
		t.Fatal(err)
	}
	for name, head := range map[string]events.Head{
		"a gap":    {},
		"a repeat": chain[1].Head(),
		"a fork":   {Seq: 1, Hash: chain[1].Hash},
	} {
		if err := chain[1].Follows(head); !errors.Is(err, events.ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWhatIsIntactButUnknownIsNewerAndNotDamaged(t *testing.T) {
	frame := func(body string) []byte {
		return fmt.Appendf(nil, `{"hash":"%x","event":%s}`, sha256.Sum256([]byte(body)), body)
	}
	const known = `{"format":1,"seq":1,"type":"action-recorded","data":{"line":"drop relic","effects":[{"dropped":{"marker":"relic"}}]}}`
	if _, err := events.Decode(frame(known)); err != nil {
		t.Fatal(err)
	}
	for old, unknown := range map[string]string{
		`"format":1`: `"format":2`, `"seq"`: `"tick"`, "action-recorded": "action-foretold",
		`"line"`: `"verse"`, "dropped": "hurled", `"marker"`: `"token"`,
	} {
		if _, err := events.Decode(frame(strings.Replace(known, old, unknown, 1))); !errors.Is(err, events.ErrNewer) {
			t.Errorf("%s: %v", unknown, err)
		}
	}
}
