package audit_test

import (
	"crypto/ed25519"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/skaldtest"
	"skald/internal/spool"
)

// race is 45 to 22, and decisive for Amber. Her exit is action 8.
const race = `scenario lustria/locating-the-crater
player Amber
unit saurus type=infantry models=20 standard
player Jade
unit boyz type=infantry models=40
unit wolves type=cavalry models=11
start
exit saurus
exit wolves
end-game
`

// club has a game and then three awards, each of them a command of one event.
func club(t *testing.T) *skaldtest.Skald {
	t.Helper()
	s := skaldtest.New(t)
	s.Import(race)
	for _, reason := range []string{"first prize", "other prize", "final prize"} {
		s.Must("ledger", "award", "Jade", "loot", "1", "--reason", reason)
	}
	return s
}

func exportOf(s *skaldtest.Skald) string { return s.Must("campaign", "export", "-") }

func eventsOf(t *testing.T, export string) (all []events.Event) {
	t.Helper()
	x, err := audit.ReadExport("export", spool.OfBytes([]byte(export)))
	if err != nil {
		t.Fatal(err)
	}
	for batch, err := range x.Commands {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, batch...)
	}
	return all
}

// seqOf finds the first event whose stored bytes hold a text.
func seqOf(t *testing.T, export, text string) uint64 {
	t.Helper()
	for _, event := range eventsOf(t, export) {
		if strings.Contains(string(event.Bytes()), text) {
			return event.Seq
		}
	}
	t.Fatalf("no event holds %q", text)
	return 0
}

// forge changes a history, works out every hash again, and signs the result. A nil payload is left out.
func forge(t *testing.T, export string, key ed25519.PrivateKey, change func(events.Event) events.Payload) string {
	t.Helper()
	var head events.Head
	var forged []events.Event
	for _, event := range eventsOf(t, export) {
		if payload := change(event); payload != nil {
			sealed, err := events.Seal(head, event.Stamp, payload)
			if err != nil {
				t.Fatal(err)
			}
			forged, head = append(forged, sealed...), sealed[0].Head()
		}
	}
	var out strings.Builder
	whole := func(yield func([]events.Event, error) bool) { yield(forged, nil) }
	if err := audit.WriteExport(&out, audit.Sign(key, forged[0].Campaign, "", head), whole); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

var strangersKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// wantProblem runs verify, which must fail, and say first what and where.
func wantProblem(t *testing.T, s *skaldtest.Skald, kinds []audit.Kind, event uint64, args ...string) audit.Problem {
	t.Helper()
	result := s.Run(append([]string{"--json", "verify"}, args...)...)
	var report audit.Report
	if err := json.Unmarshal([]byte(result.Out), &report); err != nil || result.Status != 1 || report.OK || len(report.Problems) == 0 {
		t.Fatalf("verify ended with %d (%v), and should have found a problem:\n%s%s", result.Status, err, result.Out, result.Err)
	}
	found := report.Problems[0]
	if !slices.Contains(kinds, found.Kind) || found.Event != event || !strings.Contains(result.Err, found.Text) {
		t.Errorf("verify found %+v and said %q, want %s at event %d", found, result.Err, kinds, event)
	}
	return found
}

func one(kind audit.Kind) []audit.Kind { return []audit.Kind{kind} }

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}
