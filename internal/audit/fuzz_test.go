package audit_test

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/fault"
	"skald/internal/fuzztest"
	"skald/internal/skaldtest"
	"skald/internal/spool"
)

// exportToFuzz returns the export of a game that was played, confirmed and ruled on.
func exportToFuzz(f *testing.F) []byte {
	s := skaldtest.New(f)
	const log = "scenario plain\nplayer Amber\nunit a models=5\nplayer Jade\nstart\nmove a 1,2\ncasualties a 2\nundo\ngain Jade vp 3\nend-turn\n"
	s.Import(log + "end-game")
	s.Must("dispute", "open", "g1", "--by", "Amber", "--reason", "Miscounted")
	s.Must("dispute", "rule", "g1", "--reason", "So it was", "--log", s.File("right.log", log+"concede Jade"))
	return []byte(s.Must("campaign", "export", "-"))
}

// Only the events that were signed for can be read from an export without a complaint.
func FuzzExport(f *testing.F) {
	f.Add(exportToFuzz(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		fuzztest.Cap(t)
		export, err := audit.ReadExport("f", spool.OfBytes(data))
		if err != nil {
			if fault.CodeOf(err) == fault.Internal {
				t.Fatalf("no refusal: %v", err)
			}
			return
		}
		var head events.Head
		for batch, problem := range export.Commands {
			if problem != nil {
				return
			}
			for _, event := range batch {
				if err := event.Follows(head); err != nil || event.Seq > export.Seal.Head.Seq {
					t.Fatalf("event %d is let through: %v", event.Seq, err)
				}
				head = event.Head()
			}
		}
	})
}

// A changed byte only breaks a hash. This changes what an event says and seals
// the chain again, so that folding sees it, and must judge it without failing.
func FuzzResealedExport(f *testing.F) {
	type stored struct {
		Event struct {
			Format int         `json:"format"`
			Seq    uint64      `json:"seq"`
			Prev   events.Hash `json:"prev"`
			events.Stamp
			Type string          `json:"type"`
			Data json.RawMessage `json:"data"`
		} `json:"event"`
	}
	lines := slices.Collect(bytes.Lines(exportToFuzz(f)))[1:]
	chain := make([]stored, len(lines))
	for i, line := range lines {
		if err := json.Unmarshal(line, &chain[i]); err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), []byte(chain[i].Event.Data))
		f.Add(uint8(i), []byte("{}"))
	}
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		fuzztest.Cap(t)
		var head events.Head
		var sealed []events.Event
		for i, line := range chain {
			if line.Event.Prev = head.Hash; i == int(which)%len(chain) {
				line.Event.Data = data
			}
			body, errData := json.Marshal(line.Event)
			event, err := events.Decode(fmt.Appendf(nil, `{"hash":"%x","event":%s}`, sha256.Sum256(body), body))
			if errData != nil || err != nil {
				return
			}
			sealed, head = append(sealed, event), event.Head()
		}
		var file bytes.Buffer
		if err := audit.WriteExport(&file, audit.Sign(key, "casual", "", head), func(yield func([]events.Event, error) bool) { yield(sealed, nil) }); err != nil {
			t.Fatal(err)
		}
		export, err := audit.ReadExport("f", spool.OfBytes(file.Bytes()))
		if err == nil {
			_, err = audit.VerifyExport(t.Context(), export, nil)
		}
		if fault.CodeOf(err) == fault.Internal {
			t.Fatalf("no verdict: %v", err)
		}
	})
}
