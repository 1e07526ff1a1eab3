package torture

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"skald/internal/fault"
	"skald/internal/skaldtest"
)

// The kernel's limit on the size of a file stands in for a full disk: a write
// that crosses it is cut there, and the next one fails. Any user may set it.

// crowded is a game in a store whose file is longer than SQLite's log needs to
// be, so that a limit can strike either of them first.
func crowded(t *testing.T) *trial {
	c := &trial{T: t, Skald: skaldtest.New(t)}
	c.Import(muster)
	c.Must("campaign", "create", "other")
	for range 2 {
		c.With("--campaign", "other").Import(longGame(c.next("n"), 300), "--again")
	}
	c.Skald = c.With("--campaign", "casual")
	return c
}

func (t *trial) stored() int64 {
	info, err := os.Stat(filepath.Join(t.Data, block))
	must(t.T, err)
	return info.Size()
}

// checkRefusal requires plain words, and returns whether they say that the command is stored.
func (t *trial) checkRefusal(refusal string) (stored bool) {
	if !strings.Contains(refusal, "Skald cannot write to the disk") || !strings.Contains(refusal, "make room") {
		t.Fatalf("no clear error: %s", refusal)
	}
	return strings.Contains(refusal, "the command is stored")
}

func TestACommandOnAFullDiskIsStoredWholeOrRefused(t *testing.T) {
	t.Parallel()
	c := crowded(t)
	var stored []string
	// These stop SQLite's index, its log, and JetStream before or within the message.
	for _, limit := range []func() int64{
		func() int64 { return 0 }, func() int64 { return 20 << 10 }, func() int64 { return 33 << 10 },
		c.stored, func() int64 { return c.stored() + 600 },
	} {
		word := c.next(strings.Repeat("n", 400))
		limited := fmt.Sprintf(`ulimit -f %d && exec skald "$@"`, limit()/512)
		out, err := exec.CommandContext(t.Context(), "sh", slices.Concat([]string{"-c", limited, "sh"}, c.Flags(), []string{"act", "note", word})...).CombinedOutput()
		if err == nil {
			t.Fatalf("%s: the note was taken", limited)
		}
		if c.checkRefusal(string(out)) {
			stored = append(stored, word)
		}
		stored = append(stored, c.next("n"))
		c.Must("act", "note", stored[len(stored)-1])
		c.checkNotes(notes(c.Skald), stored, true)
	}
	c.Must("verify")
}

func TestAServerGoesOnOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	c := crowded(t)
	client, pid, kill := c.serve("--backups", "off")
	limit := func(size uint64) {
		must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	var stored []string
	send := func() error {
		word := c.next("n")
		err := note(c.soon(), client, word)
		if err == nil || fault.CodeOf(err) == fault.Unavailable && c.checkRefusal(err.Error()) {
			stored = append(stored, word)
		}
		return err
	}
	// With little room JetStream is stopped. With more, SQLite's log outgrows it and is stopped first.
	for _, room := range []int64{100, 100 << 10} {
		limit(uint64(c.stored() + room))
		err := send()
		for err == nil {
			time.Sleep(100 * time.Millisecond) // so that rows are saved often, and the log grows
			err = send()
		}
		if c.checkRefusal(err.Error()); strings.Contains(err.Error(), ".blk") != (room == 100) {
			t.Fatalf("another file was full than the test means: %v", err)
		}
		c.checkRefusal(fmt.Sprint(send()))
		c.Must("standings")

		limit(unix.RLIM_INFINITY)
		c.checkNotes(notes(c.Skald), stored, true)
		if err := send(); err != nil {
			t.Fatalf("work did not go on: %v", err)
		}
		c.checkNotes(notes(c.Skald), stored, true)
	}
	kill()
	c.Must("verify")
}

func TestAReadOnlyDirectoryIsRefusedInPlainWords(t *testing.T) {
	t.Parallel()
	c := &trial{T: t, Skald: skaldtest.New(t)}
	c.Import(muster)
	permit := func(folder, file fs.FileMode) {
		must(t, filepath.WalkDir(filepath.Dir(c.Data), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() {
				return os.Chmod(path, folder)
			}
			return cmp.Or(err, os.Chmod(path, file))
		}))
	}
	permit(0o555, 0o444)
	process := command(t, c.Skald, "act", "note", "refused")
	if os.Getuid() == 0 { // who may write anywhere
		process.Path, process.Dir = "/proc/self/exe", "/"
		process.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	out, err := process.CombinedOutput()
	permit(0o700, 0o600)
	if c.checkRefusal(fmt.Sprint(string(out), err)) {
		t.Fatalf("%s", out)
	}
	c.Must("act", "note", "taken")
	c.checkNotes(notes(c.Skald), []string{"taken"}, true)
}

// soon ends long before the two minutes for which the store would wait for an answer.
func (t *trial) soon() context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	return ctx
}
