package main

import (
	"crypto/ed25519"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/skaldtest"
)

// longExport is a campaign of many small commands, so that storing it takes a while.
func longExport(t *testing.T, commands int) string {
	t.Helper()
	var head events.Head
	var chain []events.Event
	payloads := []events.Payload{events.CampaignCreated{Name: "club"}, events.PlayerJoined{Player: "p1", Name: "Amber"}}
	award := events.LedgerPosted{Player: "p1", Kind: events.AwardEntry, Reward: events.Reward{Currency: "loot", Amount: 1, Reason: "Came"}}
	for i, payload := range append(payloads, slices.Repeat([]events.Payload{award}, commands-len(payloads))...) {
		sealed, err := events.Seal(head, events.Stamp{Campaign: "club", Command: strconv.Itoa(i)}, payload)
		if err != nil {
			t.Fatal(err)
		}
		chain, head = append(chain, sealed...), sealed[0].Head()
	}
	var export strings.Builder
	seal := audit.Sign(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), "club", "", head)
	if err := audit.WriteExport(&export, seal, func(yield func([]events.Event, error) bool) { yield(chain, nil) }); err != nil {
		t.Fatal(err)
	}
	return export.String()
}

func TestAnImportThatIsKilledLeavesAllOrNothing(t *testing.T) {
	const commands = 400
	s := skaldtest.New(t)
	file := s.File("club.jsonl", longExport(t, commands))
	process := exec.CommandContext(t.Context(), "skald", append(s.Flags(), "campaign", "import", file)...)
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- process.Wait() }()
	for stored := int64(0); stored < 20_000 && len(ended) == 0; time.Sleep(time.Millisecond) {
		blocks, _ := filepath.Glob(filepath.Join(s.Data, "events", "jetstream", "*", "streams", "SKALD", "msgs", "*.blk"))
		if info, err := os.Stat(append(blocks, "")[0]); err == nil {
			stored = info.Size()
		}
	}
	_ = process.Process.Kill() // fails only if it was too quick, which the test allows for
	t.Log("the import ended with:", <-ended)

	if left := skaldtest.JSON[audit.Report](s, "verify").Events; left == 0 {
		s.Must("campaign", "import", file)
	}
	if report := skaldtest.JSON[audit.Report](s, "verify"); report.Events != commands {
		t.Errorf("there are %d events of %d", report.Events, commands)
	}
}
