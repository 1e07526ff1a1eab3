package torture

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"skald/internal/skaldtest"
)

// trial is one data directory, which is killed again and again.
type trial struct {
	*testing.T
	*skaldtest.Skald
	dice *rand.Rand
	// tally is shared by the trials of one kind of work.
	*tally
	n int // counts the commands, to make each one its own
}

// tally counts the kills that found their process alive, by what it left of its command.
type tally struct{ nothing, whole int }

func (t *tally) kills() int { return t.nothing + t.whole }

func (t *tally) count(whole bool) {
	if whole {
		t.whole++
	} else {
		t.nothing++
	}
}

func (t *trial) next(word string) string {
	t.n++
	return fmt.Sprint(word, t.n)
}

func command(t *testing.T, s *skaldtest.Skald, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), "skald", slices.Concat(s.Flags(), args)...)
}

// block is JetStream's first file of messages. None of these stores outgrows it.
const block = "events/jetstream/$G/streams/SKALD/msgs/1.blk"

// kill runs a command, and kills it at a random moment. Most of a process's life is
// its start, so three times in four the moment is soon after some file has changed.
// It reports whether the command was cut short, rather than acknowledged.
func (t *trial) kill(file string, args ...string) (cutShort bool) {
	size := func() int64 {
		if info, err := os.Stat(filepath.Join(t.Data, file)); err == nil {
			return info.Size()
		}
		return -1
	}
	var out bytes.Buffer
	process, before, ended := command(t.T, t.Skald, args...), size(), make(chan error, 1)
	process.Stderr = &out
	must(t.T, process.Start())
	go func() { ended <- process.Wait() }()

	delay := time.Duration(t.dice.Int64N(int64(80 * time.Millisecond)))
	if t.dice.IntN(4) > 0 {
		for size() == before && len(ended) == 0 {
			time.Sleep(20 * time.Microsecond)
		}
		delay >>= t.dice.IntN(12)
	}
	time.Sleep(delay)
	if err := process.Process.Kill(); !errors.Is(err, os.ErrProcessDone) {
		must(t.T, err)
	}
	err := <-ended
	if err != nil && process.ProcessState.Exited() {
		t.Fatalf("the next command did not work: skald %q: %v: %s", args, err, &out)
	}
	return err != nil
}

// recover is what a user does after a crash: read, or verify. Whichever comes first must be right.
func (t *trial) recover(read func() string) {
	verify := func() {
		if result := t.Skald.Run("verify"); result.Status != 0 {
			t.Fatalf("verify failed after a kill: %s", result.Err)
		}
	}
	if t.dice.IntN(2) == 0 {
		verify()
		return
	}
	first := read()
	if verify(); first != read() {
		t.Fatalf("the first read after a kill was stale:\n%s", first)
	}
}

// A directory is used so many times, since verify takes longer as it grows.
const killsInOneDirectory = 10

func TestKillsLoseAndDoubleNothing(t *testing.T) {
	for i, work := range []struct {
		name  string
		kills int // in the full run
		begin func(*trial) (killOnce func())
	}{
		{"actions", 40, actions},
		{"server", 30, serving},
		{"games", 30, gameImports},
		{"campaigns", 25, campaignImports},
		{"rulings", 40, rulings},
		{"rebuilds", 35, rebuilds},
		{"restores", 25, restores},
		{"uploads", 30, uploads},
	} {
		t.Run(work.name, func(t *testing.T) {
			t.Parallel()
			if !*full {
				work.kills = 2
			}
			sum, dice := &tally{}, rand.New(rand.NewPCG(1, uint64(i)))
			for directories := 0; sum.kills() < work.kills; directories++ {
				if directories > 5*work.kills {
					t.Fatalf("only %d kills came in time", sum.kills())
				}
				killOnce := work.begin(&trial{T: t, Skald: skaldtest.New(t), dice: dice, tally: sum})
				for try := 0; try < killsInOneDirectory && sum.kills() < work.kills; try++ {
					killOnce()
				}
			}
			t.Logf("%d kills: %d left nothing of what was not acknowledged, and %d left it whole", sum.kills(), sum.nothing, sum.whole)
		})
	}
}
