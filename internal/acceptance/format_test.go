package acceptance

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"skald/internal/server"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// formatOne is a data directory as the first release wrote it. With it are a
// backup of it, and what its users held. Its keys were made for it alone.
const formatOne = "testdata/format-1.zip"

// held is what was handed out of that directory, and must stay good.
type held struct{ Invitation, Revoked, Receipts string }

func writeFormatOne(t *testing.T) {
	t.Helper()
	s := skaldtest.New(t)
	for command := range strings.Lines(read(t, "testdata/format-1.txt")) {
		if !strings.HasPrefix(command, "#") {
			s.Must(strings.Fields(command)...)
		}
	}
	winter := s.With("--campaign", "winter")
	amber, jade := winter.Invite("Amber"), winter.Invite("Jade")
	winter.Must("invitation", "revoke", jade.ID)
	kept, err := json.Marshal(held{amber.Code, jade.Code, winter.Must("receipts")})
	must(t, err)
	overwrite(t, filepath.Join(s.Data, "held.json"), string(kept))
	s.Must("backup", filepath.Join(s.Data, "backup.zip"))

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must(t, archive.AddFS(os.DirFS(s.Data)))
	must(t, archive.Close())
	overwrite(t, formatOne, packed.String())
}

func TestDataOfFormatOneOpensAndCanBePlayedOn(t *testing.T) {
	t.Parallel()
	if *update {
		writeFormatOne(t)
	}
	found, restored := skaldtest.New(t), skaldtest.New(t)
	archive, err := zip.OpenReader(formatOne)
	must(t, err)
	must(t, os.CopyFS(found.Data, archive))
	must(t, archive.Close())
	var kept held
	must(t, json.Unmarshal([]byte(read(t, found.Data, "held.json")), &kept))
	restored.Must("restore", filepath.Join(found.Data, "backup.zip")) // and so from the events alone

	for _, s := range []*skaldtest.Skald{found, restored} {
		winter := s.With("--campaign", "winter")
		same(t, []string{"Amber 1 1 14", "Pearl 1 0 0", "Jade 0 0 10"}, standings(winter))
		same(t, []string{"Onyx 4 1 390", "Jade 3 2 281", "Pearl 3 1 424", "Amber 2 -1 765"}, standings(s.With("--campaign", "lustria")))
		same(t, kept.Receipts, winter.Must("receipts"))
		s.Must("verify", "--receipt", kept.Receipts)

		running, _ := s.Serve(server.Options{})
		remote := winter.With("--server", running.URL)
		remote.Refused("--token", kept.Revoked, "standings")
		same(t, []int{0, 10}, totals(remote.With("--token", kept.Invitation).Game("act", "exit wolves")))
	}

	var stored string
	for _, c := range skaldtest.JSON[[]struct{ ID string }](found, "campaign", "list") {
		stored += exported(found.With("--campaign", c.ID))
	}
	for _, kind := range kindsIn(read(t, "../../events/testdata/format-1.jsonl")) {
		if !strings.Contains(stored, kind) {
			t.Errorf("%s has no %s", formatOne, kind)
		}
	}
}

// kindsIn finds how each type of event, and each effect, begins.
func kindsIn(lines string) (kinds []string) {
	for _, found := range regexp.MustCompile(`"type":"[a-z-]+","data"|\{"[a-z-]+":\{"`).FindAllString(lines, -1) {
		kinds = append(kinds, strings.TrimSuffix(found, `"`))
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func standings(s *skaldtest.Skald) (rows []string) {
	for _, row := range skaldtest.JSON[[]view.Standing](s, "standings") {
		rows = append(rows, fmt.Sprint(row.Player, " ", row.Glory, row.Loot, row.VP))
	}
	return rows
}
