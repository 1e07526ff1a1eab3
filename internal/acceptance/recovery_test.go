package acceptance

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"skald/internal/server"
	"skald/internal/skaldtest"
)

func overwrite(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

func TestReadModelsThatCannotBeTrustedRebuildByThemselves(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(t *testing.T, path, older string){
		"deleted":     func(t *testing.T, path, _ string) { must(t, os.Remove(path)) },
		"emptied":     func(t *testing.T, path, _ string) { overwrite(t, path, "") },
		"no database": func(t *testing.T, path, _ string) { overwrite(t, path, race) },
		"cut short":   func(t *testing.T, path, _ string) { must(t, os.Truncate(path, 9_000)) },
		"left behind": overwrite,
		"of another version": func(t *testing.T, path, _ string) {
			db, err := sql.Open("sqlite3", path)
			must(t, err)
			_, err = db.ExecContext(t.Context(), `DELETE FROM ledger_entries; PRAGMA user_version = 9999`)
			must(t, err)
			must(t, db.Close())
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := skaldtest.New(t)
			s.Import(race)
			path := filepath.Join(s.Data, "views.db")
			older := read(t, path)
			s.Must("act", "end-game")
			s.Must("game", "confirm", "g1")
			want := everything(s)

			spoil(t, path, older)
			same(t, want, everything(s))
		})
	}
}

func TestACommandThatWasStoredJustBeforeACrashIsShownAndNotRepeated(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race)
	atTheCrash := map[string]string{"views.db": read(t, s.Data, "views.db"), "heads.json": read(t, s.Data, "heads.json"), "views.behind": ""}
	want := s.Game("act", "--id", "volley", "casualties wolves 1")
	for name, content := range atTheCrash {
		overwrite(t, filepath.Join(s.Data, name), content)
	}
	same(t, want, s.Game("game", "show", "g1"))
	same(t, want, s.Game("act", "--id", "volley", "casualties wolves 1"))
}

// zstdMagic begins every board, and every page of events.
const zstdMagic = "\x28\xb5\x2f\xfd"

// wipePages zeroes the pages of the read models that hold a text.
func wipePages(t *testing.T, path, text string) {
	t.Helper()
	pages, wiped := slices.Collect(slices.Chunk([]byte(read(t, path)), 4096)), 0
	for _, page := range pages[1:] {
		if bytes.Contains(page, []byte(text)) {
			clear(page)
			wiped++
		}
	}
	if wiped == 0 {
		t.Fatalf("no page holds %q", text)
	}
	overwrite(t, path, string(slices.Concat(pages...)))
}

// Only a command that comes to the damage can notice it: before its events are stored, or after.
func TestDamageDeepInTheReadModelsIsMendedByTheCommandThatMeetsIt(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(t *testing.T, path string){
		"events": func(t *testing.T, path string) { wipePages(t, path, zstdMagic) },
		"scores": func(t *testing.T, path string) { wipePages(t, path, "left by the far edge") },
		"garbled": func(t *testing.T, path string) {
			overwrite(t, path, strings.ReplaceAll(read(t, path), zstdMagic, "????"))
		},
	} {
		for _, first := range []string{"reading", "writing", "serving"} {
			t.Run(name+" "+first, func(t *testing.T) {
				t.Parallel()
				s := skaldtest.New(t)
				s.Import(race)
				want := everything(s)
				spoil(t, filepath.Join(s.Data, "views.db"))
				if first == "serving" {
					s.Serve(server.Options{})
				}
				if first != "writing" {
					same(t, want, everything(s))
				}
				result := s.Run("act", "casualties wolves 1")
				if result.Status != 0 || result.Err != "" || !strings.Contains(result.Out, "casualties wolves 1") {
					t.Fatalf("%+v", result)
				}
				same(t, 4, s.Game("game", "show", "g1").Units[1].Models)
				s.Must("verify")
			})
		}
	}
}

func TestLostEventsStopTheCampaignAndAreNeverWrittenOver(t *testing.T) {
	t.Parallel()
	for _, witness := range []string{"heads.json", "views.db"} {
		t.Run(witness+" is gone too", func(t *testing.T) {
			t.Parallel()
			s := skaldtest.New(t)
			s.Import(race)
			events, older := filepath.Join(s.Data, "events"), t.TempDir()
			must(t, os.CopyFS(older, os.DirFS(events)))
			s.Must("act", "end-game")

			must(t, os.RemoveAll(events))
			must(t, os.CopyFS(events, os.DirFS(older)))
			must(t, os.Remove(filepath.Join(s.Data, witness)))
			for _, command := range []string{"act undo", "rebuild", "standings", "act undo"} {
				if refusal := s.Refused(strings.Fields(command)...); !strings.Contains(refusal, "damaged") {
					t.Errorf("%s: %s", command, refusal)
				}
			}
			s.Must("campaign", "create", "another")
		})
	}
}
