package audit_test

import (
	"crypto/ed25519"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/events"
	"skald/internal/app"
	"skald/internal/audit"
	"skald/internal/command/dispute"
	"skald/internal/datadir"
	"skald/internal/skaldtest"
)

func TestATamperedExportFailsAndIsNotImported(t *testing.T) {
	export := exportOf(club(t))
	at := seqOf(t, export, "other prize")
	cases := map[string]struct {
		tamper func(lines []string) []string // line N is event N
		kind   audit.Kind
		event  uint64
	}{
		"changed": {func(l []string) []string { l[at] = strings.Replace(l[at], "other", "OTHER", 1); return l }, audit.Changed, at},
		"changed and hashed again": {func(l []string) []string {
			before := eventsOf(t, export)[at-2]
			sealed, _ := events.Seal(before.Head(), before.Stamp, events.PlayerJoined{Player: "p3", Name: "Onyx"})
			l[at] = string(sealed[0].Bytes())
			return l
		}, audit.Changed, at},
		"dropped":     {func(l []string) []string { return slices.Delete(l, int(at), int(at)+1) }, audit.Missing, at},
		"swapped":     {func(l []string) []string { l[at], l[at-1] = l[at-1], l[at]; return l }, audit.OutOfOrder, at - 1},
		"doubled":     {func(l []string) []string { return slices.Insert(l, int(at), l[at]) }, audit.OutOfOrder, at + 1},
		"cut off":     {func(l []string) []string { return l[:at] }, audit.CutOff, at},
		"cut in half": {func(l []string) []string { return append(l[:at], l[at][:100]) }, audit.Changed, at},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			s := skaldtest.New(t)
			file := s.File("club.jsonl", strings.Join(c.tamper(strings.Split(strings.TrimSpace(export), "\n")), "\n"))
			found := wantProblem(t, s, one(c.kind), c.event, file)
			if refusal := s.Refused("campaign", "import", file); !strings.HasPrefix(refusal, fmt.Sprintf("%s:%d: %s", file, found.Line, found.Text)) {
				t.Errorf("the import was refused with %q", refusal)
			}
			if report := skaldtest.JSON[audit.Report](s, "verify"); report.Events != 0 {
				t.Errorf("the refused import left %d events", report.Events)
			}
		})
	}
}

func TestAnExportCutShortCannotHaveItsFirstLineAdjusted(t *testing.T) {
	s := club(t)
	export := exportOf(s)
	all, lines := eventsOf(t, export), strings.Split(strings.TrimSpace(export), "\n")
	last, before := all[len(all)-1], all[len(all)-2]
	lines[0] = strings.NewReplacer(string(last.Hash), string(before.Hash), fmt.Sprintf(`"events":%d`, last.Seq), fmt.Sprintf(`"events":%d`, before.Seq)).Replace(lines[0])
	if refusal := s.Refused("verify", s.File("short.jsonl", strings.Join(lines[:len(lines)-1], "\n"))); !strings.Contains(refusal, ":1: the export's first line is not as it was signed") {
		t.Errorf("refused with %q", refusal)
	}
}

func TestAnExportComesBackWholeAndHoldsNoSecret(t *testing.T) {
	s := club(t)
	export := exportOf(s)
	for _, secret := range []string{base64.RawURLEncoding.EncodeToString(keyOf(t, s).Seed()[:30]), hex.EncodeToString(keyOf(t, s).Seed()), "PRIVATE"} {
		if strings.Contains(export, secret) {
			t.Errorf("the export holds %q", secret)
		}
	}

	other := skaldtest.New(t)
	mailed := other.File("club.jsonl", "\ufeff"+strings.ReplaceAll(export, "\n", "\r\n"))
	other.Must("verify", mailed)
	if _, err := os.Stat(other.Data); err == nil {
		t.Error("verifying a file made a data directory")
	}
	other.Must("campaign", "import", mailed)
	for _, command := range [][]string{{"verify"}, {"standings"}, {"ledger"}, {"audit", "g1"}} {
		if diff := cmp.Diff(s.With("--json").Must(command...), other.With("--json").Must(command...)); diff != "" {
			t.Errorf("%s differs after the import:\n%s", command, diff)
		}
	}
	if refusal := other.Refused("campaign", "import", mailed); !strings.Contains(refusal, "already") {
		t.Errorf("a second import was refused with %q", refusal)
	}
	other.Must("ledger", "spend", "Jade", "loot", "3", "--reason", "a horse")
	other.Must("verify", "--receipt", s.Must("receipts", "Jade"))
}

func keyOf(t *testing.T, s *skaldtest.Skald) (key ed25519.PrivateKey) {
	t.Helper()
	dir, err := datadir.Open(s.Data)
	if err == nil {
		key, err = dir.SigningKey()
	}
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func TestARewrittenHistoryFailsAgainstAReceipt(t *testing.T) {
	s := club(t)
	receipt := skaldtest.JSON[[]app.Receipt](s, "receipts", "Jade")[0]
	export, home := exportOf(s), skaldtest.New(t)
	kept := home.File("chat.txt", "Jade, keep this: "+receipt.Receipt+"\nSee you on Tuesday.")
	if report := skaldtest.JSON[audit.Report](home, "verify", home.File("true.jsonl", export), "--receipt", kept); len(report.Receipts) != 1 || !report.Receipts[0].Holds || report.Receipts[0].Signer != report.Signer {
		t.Errorf("the true history gave %+v", report)
	}

	// The organiser has the key, so the forgery is sound in itself.
	forged := home.File("forged.jsonl", forge(t, export, keyOf(t, s), func(e events.Event) events.Payload {
		if entry, ok := e.Payload.(events.LedgerPosted); ok && entry.Currency == "glory" {
			entry.Amount = 3
			return entry
		}
		return e.Payload
	}))
	home.Must("verify", forged)
	wantProblem(t, home, one(audit.Rewritten), receipt.Event, forged, "--receipt", kept)
	home.Must("campaign", "import", forged)
	wantProblem(t, home, one(audit.Rewritten), receipt.Event, "--receipt", receipt.Receipt)

	shortened := home.File("short.jsonl", forge(t, export, keyOf(t, s), func(e events.Event) events.Payload {
		if e.Seq > 5 {
			return nil
		}
		return e.Payload
	}))
	wantProblem(t, home, one(audit.CutOff), 6, shortened, "--receipt", kept)
	wantProblem(t, skaldtest.New(t), one(audit.Missing), 0, "--receipt", kept)
}

func TestAReceiptCannotBeAltered(t *testing.T) {
	head := events.Head{Seq: 412, Hash: events.Hash(strings.Repeat("ab", 32))}
	receipt := audit.Sign(strangersKey, "club", "g2", head).String()
	if found, err := audit.FindReceipts(receipt); err != nil || found[0].Head != head || found[0].Game != "g2" {
		t.Fatalf("%s was read as %+v, %v", receipt, found, err)
	}
	for _, altered := range []string{
		strings.Replace(receipt, ":412:", ":411:", 1), strings.Replace(receipt, ":g2:", ":g3:", 1), strings.Replace(receipt, "club", "cub", 1),
		strings.Replace(receipt, ":q6ur", ":q6us", 1), receipt[:len(receipt)-4], "a note",
	} {
		if _, err := audit.FindReceipts(altered); err == nil {
			t.Errorf("%s passed for a receipt", altered)
		}
	}
}

// generous makes the standard worth 30, as if that engine had scored it so.
func generous(engine int) func(events.Event) events.Payload {
	return func(e events.Event) events.Payload {
		action, ok := e.Payload.(events.ActionRecorded)
		if !ok {
			return e.Payload
		}
		for i, effect := range action.Effects {
			if scored, ok := effect.(events.Scored); ok && scored.Points == 25 {
				scored.Points = 30
				action.Effects[i] = scored
			}
		}
		action.Engine += engine
		return action
	}
}

func TestAnotherEnginesScoreIsNoTamperingAndStandsUntilARuling(t *testing.T) {
	export, s := exportOf(club(t)), skaldtest.New(t)
	s.Must("campaign", "import", s.File("old.jsonl", forge(t, export, strangersKey, generous(-1))))
	report := skaldtest.JSON[audit.Report](s, "verify")
	want := dispute.Rescoring{Game: "g1", Stored: "Amber 50, Jade 22: a decisive victory for Amber", Now: "Amber 45, Jade 22: a decisive victory for Amber", OtherEngine: true}
	if !report.OK || len(report.Rescored) != 1 || report.Rescored[0].Rescoring != want {
		t.Fatalf("verify gave %+v", report)
	}
	if vp := s.Game("game", "show", "g1").Players[0].VP; vp != 50 {
		t.Errorf("Amber has %d VP before any ruling", vp)
	}
	s.Must("dispute", "open", "g1", "--reason", "verify says so")
	s.Must("dispute", "rule", "g1", "--rescore", "--reason", "the fix is right")
	if report, vp := skaldtest.JSON[audit.Report](s, "verify"), s.Game("game", "show", "g1").Players[0].VP; len(report.Rescored) != 0 || vp != 45 {
		t.Errorf("after the ruling Amber has %d VP, and verify gives %+v", vp, report)
	}

	found := wantProblem(t, s, one(audit.Senseless), 0, s.File("forged.jsonl", forge(t, export, strangersKey, generous(0))))
	if !strings.Contains(found.Text, "game g1") {
		t.Errorf("a forged score was reported as %q", found.Text)
	}
}

func TestAChainOfNonsenseIsNotImported(t *testing.T) {
	export := exportOf(club(t))
	at := seqOf(t, export, "other prize")
	cases := map[string]events.Payload{
		"a piece that is not there": events.ActionRecorded{ActionID: events.ActionID{Game: "g1", Revision: 1, Number: 11}, Effects: events.Effects{events.Left{Piece: "ghost"}}},
		"a dispute never opened":    events.CorrectionAccepted{DisputeID: events.DisputeID{Game: "g1"}},
		"a round never paired":      events.RoundClosed{Round: 3},
		"a stranger's bye":          events.LedgerPosted{Player: "p9", Reward: events.Reward{Currency: "glory", Amount: 1, Reason: "A bye"}},
		"a blank name":              events.PlayerJoined{Player: "p3"},
		"a terminal's escape":       events.LedgerPosted{Player: "p1", Reward: events.Reward{Currency: "loot", Reason: "\x1b[2J"}},
		"a second beginning":        events.CampaignCreated{Name: "again"},
	}
	for name, payload := range cases {
		t.Run(name, func(t *testing.T) {
			s := skaldtest.New(t)
			s.Refused("campaign", "import", s.File("club.jsonl", forge(t, export, strangersKey, func(e events.Event) events.Payload {
				if e.Seq == at {
					return payload
				}
				return e.Payload
			})))
			if report := skaldtest.JSON[audit.Report](s, "verify"); report.Events != 0 {
				t.Errorf("the refused import left %d events", report.Events)
			}
		})
	}
}
