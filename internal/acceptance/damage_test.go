package acceptance

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"skald/events"
	"skald/events/store"
	"skald/internal/app"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

// seasons is three campaigns in one store. Each stores a player at a time, in turn.
type seasons struct {
	*skaldtest.Skald
	autumn, summer, winter *skaldtest.Skald
}

func newSeasons(t *testing.T) seasons {
	s := skaldtest.New(t)
	in := func(id string) *skaldtest.Skald {
		s.Must("campaign", "create", id)
		return s.With("--campaign", id)
	}
	return seasons{s, in("autumn"), in("summer"), in("winter")}
}

func (s seasons) block() string {
	return filepath.Join(s.Data, "events", "jetstream", "$G", "streams", "SKALD", "msgs", "1.blk")
}

// rot changes a stored name, and leaves the file's size and time as they were.
func (s seasons) rot(t *testing.T, name string) {
	t.Helper()
	before, err := os.Stat(s.block())
	must(t, err)
	overwrite(t, s.block(), strings.Replace(read(t, s.block()), name, strings.ToUpper(name), 1))
	must(t, os.Chtimes(s.block(), before.ModTime(), before.ModTime()))
}

func TestAShortenedStoreStopsEachCampaignThatLostAnEvent(t *testing.T) {
	t.Parallel()
	s := newSeasons(t)
	s.autumn.Must("player", "add", "Amber")
	s.winter.Must("player", "add", "Amber")
	intact, size := exported(s.winter), len(read(t, s.block()))
	s.summer.Must("player", "add", "Jade")
	s.winter.Must("player", "add", "Jade")
	file, whole := backUp(t, s.Skald), exported(s.winter)
	s.summer.Must("player", "add", "Onyx")
	must(t, os.Truncate(s.block(), int64(size+20)))

	first := s.autumn.Run("player", "add", "Pearl")
	same(t, 0, first.Status)
	says(t, first.Err, "summer, winter")
	for _, command := range []string{"player add Pearl", "standings"} {
		says(t, s.winter.Refused(strings.Fields(command)...), "ends at event 2 of 3", "skald restore")
	}
	says(t, s.Refused("verify"), "campaign summer", "campaign winter", "skald restore")
	export := s.winter.Run("campaign", "export", "-")
	same(t, intact, export.Out)
	says(t, export.Err, "only up to event 2")

	says(t, s.Refused("restore", file), "campaign summer can be mended only up to event 2", "--overwrite --only summer")
	same(t, []string{"winter mended"}, restore(s.Skald, file, "--only", "winter"))
	same(t, whole, exported(s.winter))
	s.summer.Refused("player", "add", "Pearl")
	same(t, []string{"summer replaced"}, restore(s.Skald, file, "--only", "summer", "--overwrite"))
	s.summer.Must("player", "add", "Pearl")
	says(t, s.autumn.Must("standings"), "Pearl")
	s.Must("verify")
}

func TestAChangeInTheMiddleOfAChainIsNeverWrittenOver(t *testing.T) {
	t.Parallel()
	for name, notice := range map[string]func(*testing.T, seasons){
		"opened":   func(t *testing.T, s seasons) { overwrite(t, s.block(), read(t, s.block())) },
		"verified": func(_ *testing.T, s seasons) { s.Refused("verify") },
		"exported": func(t *testing.T, s seasons) { says(t, s.winter.Run("campaign", "export", "-").Err, "up to event 1") },
		"rebuilt":  func(_ *testing.T, s seasons) { s.Refused("rebuild") },
		"served":   func(t *testing.T, s seasons) { s.Serve(server.Options{}); s.Refused("backup", t.TempDir()) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSeasons(t)
			s.winter.Must("player", "add", "Amber")
			s.winter.Must("player", "add", "Jade")
			s.rot(t, "Amber")
			notice(t, s)
			says(t, s.winter.Refused("player", "add", "Pearl"), "damaged")
			s.summer.Must("player", "add", "Pearl")
		})
	}
}

func TestAnOldBackupFillsAGapAndWhatCameLaterIsKept(t *testing.T) {
	t.Parallel()
	s := newSeasons(t)
	s.winter.Must("player", "add", "Amber")
	file := backUp(t, s.Skald)
	s.winter.Must("player", "add", "Jade")
	s.summer.Must("player", "add", "Onyx")
	jade, want := s.winter.Invite("Jade"), exported(s.winter)+exported(s.summer)
	s.rot(t, "Amber")

	same(t, []string{"autumn unchanged", "summer kept", "winter mended"}, restore(s.Skald, file))
	same(t, want, exported(s.winter)+exported(s.summer))
	says(t, s.winter.Must("invitation", "list"), jade.ID)
	s.Must("verify")
}

func TestWithNoBackupACampaignGoesOnFromWhatIsLeft(t *testing.T) {
	t.Parallel()
	s := newSeasons(t)
	for _, name := range []string{"Amber", "Jade", "Onyx"} {
		s.winter.Must("player", "add", name)
	}
	s.rot(t, "Jade")
	file := filepath.Join(t.TempDir(), "left.zip")
	says(t, s.Refused("backup", file), "winter only up to event 2", "not whole")
	s.Refused("restore", file)
	restore(s.Skald, file, "--overwrite", "--only", "winter")
	s.winter.Must("player", "add", "Jade")
	same(t, 2, len(skaldtest.JSON[app.Surveyed](s.winter, "campaign", "show").Players))
	s.Must("verify")
}

func TestAStoreThatIsGoneComesBackWithItsInvitations(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race)
	amber, want, file := s.Invite("Amber"), everything(s), backUp(t, s)
	must(t, os.RemoveAll(filepath.Join(s.Data, "events")))
	s.Refused("act", "end-game")
	same(t, []string{"casual mended"}, restore(s, file))
	same(t, want, everything(s))
	says(t, s.Must("invitation", "list"), amber.ID)
}

// contents hashes every file under a folder.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	all := map[string]string{}
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[path] = fmt.Sprintf("%x", sha256.Sum256([]byte(read(t, path))))
		}
		return err
	}))
	return all
}

func TestTheDirectoryOfANewerSkaldIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race)
	file := backUp(t, s)
	same(t, "1\n", read(t, s.Data, "format"))
	overwrite(t, filepath.Join(s.Data, "format"), "2\n")
	overwrite(t, filepath.Join(s.Data, "views.db"), "of another kind")
	before := contents(t, s.Data)
	for _, command := range [][]string{{"standings"}, {"act", "end-game"}, {"rebuild"}, {"restore", "--overwrite", file}} {
		says(t, s.Refused(command...), "newer Skald")
	}
	same(t, before, contents(t, s.Data))
}

func TestAnEventOfANewerSkaldStopsItsCampaignAndIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	s := newSeasons(t)
	file := backUp(t, s.Skald)
	stored, err := store.Open(t.Context(), filepath.Join(s.Data, "events"))
	must(t, err)
	head, err := stored.Head(t.Context(), "winter")
	must(t, err)
	batch, err := events.Seal(head, events.Stamp{Campaign: "winter", Command: "newer"}, events.PlayerJoined{Player: "p1", Name: "Amber"})
	must(t, err)
	line := batch[0].Bytes()
	copy(line, strings.Replace(string(line), `"format":1`, `"format":2`, 1))
	copy(line[len(`{"hash":"`):], fmt.Sprintf("%x", sha256.Sum256(line[83:len(line)-1])))
	must(t, stored.Append(t.Context(), batch))
	stored.Close()

	before := read(t, s.block())
	for _, command := range [][]string{{"player", "add", "Jade"}, {"standings"}, {"restore", "--overwrite", file}} {
		says(t, s.winter.Refused(command...), "newer Skald")
	}
	same(t, before, read(t, s.block()))
	s.summer.Must("player", "add", "Jade")
}
