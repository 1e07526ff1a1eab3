package audit_test

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"skald/internal/audit"
	"skald/internal/skaldtest"
)

func blockOf(t *testing.T, s *skaldtest.Skald) string {
	t.Helper()
	blocks, err := filepath.Glob(filepath.Join(s.Data, "events", "jetstream", "*", "streams", "SKALD", "msgs", "*.blk"))
	if err != nil || len(blocks) != 1 {
		t.Fatalf("the store's blocks are %q (%v)", blocks, err)
	}
	return blocks[0]
}

// records splits a block of JetStream's into its messages. Each begins with its length, and a flag in the top bit.
func records(block []byte) (all [][]byte) {
	for len(block) > 0 {
		length := binary.LittleEndian.Uint32(block) &^ (1 << 31)
		all, block = append(all, block[:length]), block[length:]
	}
	return all
}

func TestTamperingWithTheStoresOwnFilesIsFound(t *testing.T) {
	original := club(t)
	second := seqOf(t, exportOf(original), "other prize")
	change := func(i int) func([][]byte) [][]byte {
		return func(r [][]byte) [][]byte { r[i] = bytes.Replace(r[i], []byte("prize"), []byte("PRIZE"), 1); return r }
	}
	cases := map[string]struct {
		tamper func(records [][]byte) [][]byte // the game, then the three awards
		event  uint64
	}{
		"changed":          {change(2), second},
		"the last changed": {change(3), second + 1},
		"dropped":          {func(r [][]byte) [][]byte { return slices.Delete(r, 2, 3) }, second},
		"first dropped":    {func(r [][]byte) [][]byte { return r[1:] }, 1},
		"swapped":          {func(r [][]byte) [][]byte { r[1], r[2] = r[2], r[1]; return r }, second - 1},
		"cut off":          {func(r [][]byte) [][]byte { return r[:3] }, second + 1},
		"cut in half":      {func(r [][]byte) [][]byte { return append(r[:2], r[2][:90]) }, second},
		"emptied":          {func([][]byte) [][]byte { return nil }, 1},
	}
	// Either witness must be enough: the kept head, or the read models.
	for _, lost := range []string{"views.db", "heads.json"} {
		for name, c := range cases {
			t.Run(name+" without "+lost, func(t *testing.T) {
				t.Parallel()
				s := copyOf(t, original)
				block := blockOf(t, s)
				writeFile(t, block, slices.Concat(c.tamper(records(readFile(t, block)))...))
				if err := os.Remove(filepath.Join(s.Data, lost)); err != nil {
					t.Fatal(err)
				}
				for range 2 { // the first must not destroy the evidence
					wantProblem(t, s, []audit.Kind{audit.Broken, audit.CutOff}, c.event)
				}
			})
		}
	}
}

func copyOf(t *testing.T, original *skaldtest.Skald) *skaldtest.Skald {
	t.Helper()
	s := skaldtest.New(t)
	if err := os.CopyFS(s.Data, os.DirFS(original.Data)); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestReadModelsEditedByHandAreFoundAndRebuilt(t *testing.T) {
	original := club(t)
	cases := map[string]string{
		`UPDATE ledger_entries SET amount = 9 WHERE currency = 'glory'`: "table ledger_entries has amount 9",
		`DELETE FROM ledger_entries WHERE reason = 'final prize'`:       "table ledger_entries lacks the row",
		`UPDATE score_lines SET points = 99 WHERE points = 25`:          `table score_lines has points 99 in the row (game="g1" position=1), where the events give 25`,
		`UPDATE boards SET snapshot = x'00'`:                            "table boards cannot be read",
		`UPDATE pieces SET status = 'lost'`:                             "table pieces has another status",
		`UPDATE campaigns SET state = replace(state, 'Jade', 'Onyx')`:   "table campaigns has another state",
		`DELETE FROM journal WHERE game = 0`:                            "table journal has the row",
		`INSERT INTO commands VALUES ('casual', '~', '')`:               "table commands has a row too many",
		`UPDATE campaigns SET hash = 'abc'`:                             "table campaigns has another hash",
		`UPDATE campaigns SET seq = 3`:                                  "table campaigns has seq 3",
		`DELETE FROM campaigns`:                                         "table campaigns lacks the row",
		`DROP TABLE score_lines`:                                        "table score_lines cannot be read",
	}
	for statement, want := range cases {
		t.Run(statement, func(t *testing.T) {
			s := copyOf(t, original)
			db, err := sql.Open("sqlite3", filepath.Join(s.Data, "views.db"))
			if err != nil {
				t.Fatal(err)
			}
			if _, err := db.ExecContext(t.Context(), statement); err != nil || db.Close() != nil {
				t.Fatal(err)
			}
			if found := wantProblem(t, s, one(audit.ReadModels), 0); !strings.Contains(found.Text, want) {
				t.Errorf("verify said %q, want %q", found.Text, want)
			}
			s.Must("rebuild")
			s.Must("verify")
		})
	}
}
