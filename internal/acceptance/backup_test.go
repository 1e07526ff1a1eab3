package acceptance

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"skald/internal/app"
	"skald/internal/backup"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

func backUp(t *testing.T, s *skaldtest.Skald) string {
	t.Helper()
	return skaldtest.JSON[struct{ File string }](s, "backup", t.TempDir()).File
}

// restore returns each campaign's fate.
func restore(s *skaldtest.Skald, args ...string) (fates []string) {
	for _, c := range skaldtest.JSON[backup.Restored](s, append([]string{"restore"}, args...)...).Campaigns {
		fates = append(fates, fmt.Sprint(c.ID, " ", c.Fate))
	}
	return fates
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is missing from: %s", part, text)
		}
	}
}

func exported(s *skaldtest.Skald) string { return s.Must("campaign", "export", "-") }

func TestABackupMadeUnderAServerCarriesEverythingToAnotherComputer(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race + "end-game")
	s.Serve(server.Options{})
	amber, revoked := s.Invite("Amber"), s.Invite("--spectators")
	s.Must("invitation", "revoke", revoked.ID)
	s.Must("visibility", "public")
	hook := filepath.Join("keys", "webhooks", "casual.json")
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(s.Data, hook)), 0o700))
	overwrite(t, filepath.Join(s.Data, hook), `{"url":"http://127.0.0.1:1/hook","stopped":true,"told":{"seq":999}}`)
	file := backUp(t, s)
	says(t, s.Refused("restore", file), "Stop it")
	says(t, s.Refused("backup", file), "already")
	s.With("--as", "Amber").Refused("backup", t.TempDir())

	other := skaldtest.New(t)
	same(t, []string{"casual added"}, restore(other, file, "--preview"))
	same(t, "[]\n", other.Must("--json", "campaign", "list"))
	same(t, []string{"casual added"}, restore(other, file))
	same(t, []string{"casual unchanged"}, restore(other, file))
	same(t, everything(s), everything(other))
	for _, command := range []string{"campaign export -", "receipts", "--json invitation list"} {
		same(t, s.Must(strings.Fields(command)...), other.Must(strings.Fields(command)...))
	}
	same(t, false, strings.Contains(other.Must("--json", "visibility"), "true"))
	says(t, read(t, other.Data, hook), "127.0.0.1:1/hook")
	running, _ := other.Serve(server.Options{})
	other.Must("--server", running.URL, "--token", amber.Code, "receipts")
	other.Refused("--server", running.URL, "--token", revoked.Code, "standings")
}

func TestARestoreLosesNewerHistoryOnlyWhenToldTo(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race)
	revoked, kept := s.Invite("--spectators"), s.Invite("Amber")
	earlier, then := backUp(t, s), exported(s)
	s.Must("player", "add", "Onyx")
	s.Invite("Onyx")
	s.Must("invitation", "revoke", revoked.ID)
	later, now := backUp(t, s), exported(s)

	says(t, s.Refused("restore", earlier), "newer history", "--overwrite")
	same(t, now, exported(s))

	aside := skaldtest.JSON[backup.Restored](s, "restore", earlier, "--overwrite").SetAside
	same(t, then, exported(s))
	says(t, s.With("--data", aside).Must("standings"), "Onyx")
	invitations := skaldtest.JSON[[]app.Invitation](s, "invitation", "list")
	if len(invitations) != 1 || invitations[0].ID != kept.ID {
		t.Errorf("only Amber's invitation should hold: %+v", invitations)
	}

	same(t, []string{"casual extended"}, restore(s, later))
	same(t, now, exported(s))

	restore(s, earlier, "--overwrite")
	s.Must("player", "add", "Pearl")
	says(t, s.Refused("restore", later), "different ways")
	same(t, []string{"casual replaced"}, restore(s, later, "--overwrite"))
	same(t, now, exported(s))
	s.Must("verify")
}

// repacked is a backup with one change to its files, and checksums that fit.
func repacked(t *testing.T, file, old, changed string) string {
	t.Helper()
	from, err := zip.OpenReader(file)
	must(t, err)
	defer from.Close()
	var packed bytes.Buffer
	to := zip.NewWriter(&packed)
	for _, entry := range from.File {
		data, err := fs.ReadFile(from, entry.Name)
		must(t, err)
		w, err := to.Create(entry.Name)
		must(t, err)
		_, err = w.Write(bytes.Replace(data, []byte(old), []byte(changed), 1))
		must(t, err)
	}
	must(t, to.Close())
	return packed.String()
}

func TestABackupThatIsNotAsItWasWrittenRestoresNothing(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race)
	s.Must("campaign", "create", "winter", "--name", "Long Nights")
	file := backUp(t, s)
	whole := read(t, file)
	flipped := []byte(whole)
	flipped[len(flipped)/2] ^= 1
	other := skaldtest.New(t)
	for _, c := range [][2]string{
		{whole[:len(whole)-30], "only part of one"},
		{string(flipped), "damaged"},
		{exported(s.With("--campaign", "winter")), "campaign import"},
		{repacked(t, file, "Long Nights", "Long Knights"), "campaign winter: event 1 has been changed"},
		{repacked(t, file, `"winter":{"seq":`, `"winter":{"seq":1`), "does not end as it did"},
		{repacked(t, file, `"skald","format":1`, `"skald","format":2`), "newer Skald"},
	} {
		says(t, other.Refused("restore", other.File("backup.zip", c[0])), "backup.zip", c[1])
	}
	says(t, other.Refused("restore", file, "--only", "summer"), "no campaign", "winter")
	same(t, "[]\n", other.Must("--json", "campaign", "list"))
}

func TestAServerBacksUpByItself(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race)
	folder := backup.Folder(filepath.Join(s.Data, "backups"))
	s.Serve(server.Options{App: app.Options{Backups: string(folder)}})
	for began := time.Now(); folder.Latest() == ""; time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("no backup was made")
		}
	}
	other := skaldtest.New(t)
	restore(other, folder.Latest())
	same(t, exported(s), exported(other))
}
