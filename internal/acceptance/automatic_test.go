package acceptance

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"skald/internal/app"
	"skald/internal/backup"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

func serveWithBackups(s *skaldtest.Skald, folder string) (*server.Server, func()) {
	return s.Serve(server.Options{App: app.Options{Backups: folder}})
}

func award(s *skaldtest.Skald) {
	s.Must("ledger", "award", "Amber", "loot", "1", "--reason", "Painting")
}

func health(t *testing.T, running *server.Server) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, running.URL+"/healthz", nil)
	must(t, err)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	same(t, http.StatusOK, response.StatusCode)
	return string(body)
}

func TestACleanStopBacksUpTheLastGame(t *testing.T) {
	t.Parallel()
	s, other, folder := skaldtest.New(t), skaldtest.New(t), t.TempDir()
	_, stop := serveWithBackups(s, folder)
	s.Import(race)
	stop()
	restore(other, backup.Folder(folder).Latest())
	same(t, exported(s), exported(other))
}

func TestADirectoryThatWasPutBackIsNoticedAndPushesNoBackupOut(t *testing.T) {
	t.Parallel()
	s, old, folder := skaldtest.New(t), skaldtest.New(t), t.TempDir()
	s.Import(race)
	must(t, os.CopyFS(old.Data, os.DirFS(s.Data)))
	s.Must("player", "add", "Onyx")
	_, stop := serveWithBackups(s, folder)
	stop()
	newer := backup.Folder(folder).Latest()

	must(t, os.CopyFS(filepath.Join(old.Data, "backups"), os.DirFS(folder)))
	says(t, old.Run("player", "add", "Pearl").Err, "put back to an older copy")

	running, _ := serveWithBackups(old, folder)
	for range 10 { // so that it also grows longer than the other
		award(old)
		must(t, running.App.BackUpAnyChange(t.Context()))
	}
	same(t, filepath.Base(newer), running.App.BackupStatus().Ahead.File)
	says(t, health(t, running), "history that the data directory lacks")

	_, err := app.GiveUpBackups.Call(t.Context(), running.App, app.Caller{Role: app.Organiser}, app.None{})
	must(t, err)
	award(old)
	must(t, running.App.BackUpAnyChange(t.Context()))
	same(t, "ok\n", health(t, running))
	same(t, []string{"casual unchanged"}, restore(s, newer))
}

func TestBackupsNamedByAClockThatRanAheadPushOutNoNewerOne(t *testing.T) {
	t.Parallel()
	s, folder := skaldtest.New(t), t.TempDir()
	s.Import(race)
	var years atomic.Int64
	now := func() time.Time { return time.Date(2026+int(years.Load()), 3, 8, 19, 0, 0, 0, time.UTC) }
	running, _ := s.Serve(server.Options{App: app.Options{Backups: folder, Now: now}})
	for i := range 17 {
		years.Store(int64(max(9-i, 0)))
		award(s)
		must(t, running.App.BackUpAnyChange(t.Context()))
	}
	right, _ := filepath.Glob(filepath.Join(folder, "auto-2026-*"))
	same(t, 8, len(right))
	same(t, right[7], backup.Folder(folder).Latest())
}

func TestAFailingBackupShowsInTheHealthCheckWithTheAgeOfTheLastGoodOne(t *testing.T) {
	t.Parallel()
	s, folder := skaldtest.New(t), filepath.Join(t.TempDir(), "stick")
	s.Import(race)
	now := func() time.Time { return time.Now().Add(-3 * time.Hour) }
	_, stop := s.Serve(server.Options{App: app.Options{Backups: folder, Now: now}})
	stop()

	must(t, os.RemoveAll(folder))
	overwrite(t, folder, "no folder")
	running, _ := serveWithBackups(s, folder)
	same(t, true, running.App.BackUpAnyChange(t.Context()) != nil)
	same(t, "ok\nbackups: failing; the last good one is 3 hours old\n", health(t, running))

	must(t, os.Remove(folder))
	must(t, running.App.BackUpAnyChange(t.Context()))
	same(t, "ok\n", health(t, running))
}

func TestARestoreTakesTheClosedSide(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string][]string{
		"the events":             {"events/jetstream/$G/streams/SKALD/msgs/1.blk"},
		"the store":              {"events"},
		"the store and its copy": {"events", "access.copy"},
		"every witness":          {"events", "heads.json", "views.db"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := skaldtest.New(t)
			s.Import(race)
			s.Invite("Amber")
			s.Must("visibility", "public")
			file := backUp(t, s)
			s.Must("invitation", "revoke", "Amber")
			s.Must("visibility", "private")
			for _, path := range lose {
				must(t, os.RemoveAll(filepath.Join(s.Data, path)))
			}
			restore(s, file)
			same(t, "[]\n", s.Must("--json", "invitation", "list"))
			same(t, false, strings.Contains(s.Must("--json", "visibility"), "true"))
		})
	}
}

func TestRestoringOverAnOlderCopyRevokesWhatWasRevokedSince(t *testing.T) {
	t.Parallel()
	s, old := skaldtest.New(t), skaldtest.New(t)
	s.Import(race)
	s.Invite("Amber")
	s.Must("visibility", "public")
	must(t, os.CopyFS(old.Data, os.DirFS(s.Data)))
	s.Must("invitation", "revoke", "Amber")
	s.Must("visibility", "private")
	award(s)
	same(t, []string{"casual extended"}, restore(old, backUp(t, s)))
	for _, question := range [][]string{{"--json", "invitation", "list"}, {"--json", "visibility"}} {
		same(t, s.Must(question...), old.Must(question...))
	}
}

func TestASiteOrAReportIsNotReplacedFromAnOlderCopy(t *testing.T) {
	t.Parallel()
	s, old, other, folder := skaldtest.New(t), skaldtest.New(t), skaldtest.New(t), t.TempDir()
	s.Import(race)
	must(t, os.CopyFS(old.Data, os.DirFS(s.Data)))
	s.Must("act", "end-game")
	other.Import("scenario plain\nplayer Onyx\nplayer Pearl\nstart")
	for name, command := range map[string]string{"site": "site", "site.zip": "site", "g1.html": "game report g1 -o", "g1.md": "game report g1 -o"} {
		words := append(strings.Fields(command), filepath.Join(folder, name))
		old.Must(words...)
		s.Must(words...)
		says(t, old.Refused(words...), "later history")
		other.Must(words...)
	}
}
