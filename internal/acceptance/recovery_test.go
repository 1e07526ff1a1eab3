package acceptance

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
			_, err = db.ExecContext(t.Context(), `DELETE FROM ledger; PRAGMA user_version = 9999`)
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

// Only a command that comes to the damaged page can notice it.
func TestDamageWithinTheReadModelsNamesItsCure(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"game log g1", "act --game g1 note Well played"} {
		s := skaldtest.New(t)
		s.Import(race + "end-game")
		path := filepath.Join(s.Data, "views.db")
		pages := slices.Collect(slices.Chunk([]byte(read(t, path)), 4096))
		for _, page := range pages {
			if bytes.Contains(page, []byte(`{"hash":"`)) {
				clear(page)
			}
		}
		overwrite(t, path, string(slices.Concat(pages...)))

		if refusal := s.Refused(strings.Fields(command)...); !strings.Contains(refusal, "skald rebuild") {
			t.Errorf("%s: %s", command, refusal)
		}
		s.Must("rebuild")
		s.Must("game", "log", "g1")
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
