package torture

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"skald/campaign"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/datadir"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

const muster = `scenario lustria/locating-the-crater
player Amber
unit saurus type=infantry models=20
player Jade
unit wolves type=cavalry models=5
start
`

// notes returns the words of the first game's notes, in order.
func notes(s *skaldtest.Skald) (words []string) {
	for _, action := range skaldtest.JSON[[]view.Action](s, "game", "log", "g1") {
		if word, ok := strings.CutPrefix(action.Line, "note "); ok {
			words = append(words, word)
		}
	}
	return words
}

// state is what the read models say of the campaign. None of it starts NATS if they look current.
func (t *trial) state() string {
	return t.Must("--json", "game", "list") + t.Must("--json", "ledger") + t.Must("--json", "dispute", "list")
}

// checkNotes requires all that was sent, once and in order. The last may be missing unless it was acknowledged.
func (t *trial) checkNotes(got, sent []string, acknowledged bool) (whole bool) {
	if whole = slices.Equal(got, sent); !whole && (acknowledged || !slices.Equal(got, sent[:len(sent)-1])) {
		t.Fatalf("an acknowledged action was lost, doubled or reordered:\nsent %q\n got %q", sent, got)
	}
	return whole
}

// actions records notes, and sends each again with its id, as a careful script would.
func actions(t *trial) func() {
	t.Import(muster)
	var sent []string
	return func() {
		word := t.next("n")
		sent = append(sent, word)
		act := []string{"act", "--id", word, "note", word}
		cutShort := t.kill(block, act...)
		t.recover(t.state)
		if whole := t.checkNotes(notes(t.Skald), sent, !cutShort); cutShort {
			t.count(whole)
		}
		t.Must(act...)
		t.checkNotes(notes(t.Skald), sent, true)
	}
}

// serve starts a server in a process of its own.
func (t *trial) serve(args ...string) (client api.Client, pid int, kill func()) {
	process := command(t.T, t.Skald, append([]string{"serve", "--json", "--listen", "127.0.0.1:0"}, args...)...)
	out, err := process.StdoutPipe()
	must(t.T, err)
	must(t.T, process.Start())
	var started struct{ URL, Link string }
	if err := json.NewDecoder(out).Decode(&started); err != nil {
		t.Fatalf("the next command did not work: serve: %v", err)
	}
	kill = sync.OnceFunc(func() { _, _ = process.Process.Kill(), process.Wait() })
	t.Cleanup(kill)
	return api.Client{URL: started.URL, Token: started.Link}, process.Process.Pid, kill
}

func note(ctx context.Context, client api.Client, word string) error {
	_, err := app.Act.Call(ctx, client, app.Caller{Campaign: "casual", CommandID: word}, play.Act{Log: campaign.Log{Text: "note " + word}})
	return err
}

// serving kills a server while four clients write as fast as it answers.
func serving(t *trial) func() {
	t.Import(muster)
	sent := make([][]string, 4)
	return func() {
		client, _, kill := t.serve()
		var clients sync.WaitGroup
		var killed atomic.Bool
		answered := make(chan struct{}, 1)
		for c := range sent {
			clients.Go(func() {
				for err := error(nil); err == nil; {
					word := fmt.Sprintf("c%d-%d", c, len(sent[c]))
					sent[c], err = append(sent[c], word), note(t.Context(), client, word)
					if err != nil && !killed.Load() {
						t.Errorf("the next command did not work: %v", err)
					}
					select {
					case answered <- struct{}{}:
					default:
					}
				}
			})
		}
		<-answered
		time.Sleep(time.Duration(t.dice.Int64N(int64(40 * time.Millisecond))))
		killed.Store(true)
		kill()
		clients.Wait()

		t.recover(t.state)
		all, anyWhole := notes(t.Skald), false
		for c := range sent {
			own := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return !strings.HasPrefix(word, fmt.Sprint("c", c)) })
			anyWhole = t.checkNotes(own, sent[c], false) || anyWhole
			sent[c] = own
		}
		t.count(anyWhole)
	}
}

// longGame is won by Amber, and has so many notes.
func longGame(word string, notes int) string {
	return muster + strings.Repeat("note "+word+"\n", notes) + "exit saurus\nend-game\n"
}

func (t *trial) glory(player string) int {
	rows := skaldtest.JSON[[]view.Standing](t.Skald, "standings")
	return rows[slices.IndexFunc(rows, func(row view.Standing) bool { return row.Player == player })].Glory
}

func gameImports(t *trial) func() {
	model := t.Import(longGame("first", 40))
	games, pays := 1, t.glory("Amber")
	return func() {
		cutShort := t.kill(block, "game", "import", "--again", t.File("long.log", longGame(t.next("n"), 40)))
		t.recover(t.state)
		all := skaldtest.JSON[[]view.Game](t.Skald, "game", "list")
		last, whole := all[len(all)-1], len(all) == games+1
		if games = len(all); last.Actions != model.Actions || !last.Confirmed || t.glory("Amber") != games*pays {
			t.Fatalf("a partial import: %d games, %d Glory, and the last has %d actions", games, t.glory("Amber"), last.Actions)
		}
		t.settled(cutShort, whole)
	}
}

// settled counts a kill, or requires that an acknowledged command is there.
func (t *trial) settled(cutShort, whole bool) {
	if cutShort {
		t.count(whole)
	} else if !whole {
		t.Fatal("an acknowledged command was lost")
	}
}

// campaignImports brings a campaign of many messages into a new directory each time.
func campaignImports(t *trial) func() {
	t.Import(muster)
	client, _, stop := t.serve("--backups", "off")
	for range 30 {
		must(t.T, note(t.Context(), client, t.next("n")))
	}
	stop()
	file, want := t.File("club.jsonl", t.Must("campaign", "export", "-")), notes(t.Skald)
	return func() {
		t.Skald = skaldtest.New(t.T)
		t.Must("campaign", "create", "other")
		cutShort := t.kill([]string{block, block, "views.db-wal"}[t.dice.IntN(3)], "campaign", "import", file)
		list := func() string { return t.Must("--json", "campaign", "list") }
		t.recover(list)
		whole := strings.Contains(list(), "casual")
		if t.settled(cutShort, whole); !whole {
			t.Must("campaign", "import", file)
		}
		if got := notes(t.With("--campaign", "casual")); !slices.Equal(got, want) {
			t.Fatalf("a partial import: %d notes of %d", len(got), len(want))
		}
	}
}

// rulings turns one game's result to and fro. Each writes a revision, and moves the rewards.
func rulings(t *trial) func() {
	t.Import(longGame("first", 20))
	winner, loser, pays := "Amber", "Jade", t.glory("Amber")
	exits := map[string]string{"Amber": "exit saurus", "Jade": "exit wolves"}
	dispute := func() { t.Must("dispute", "open", "g1", "--by", loser, "--reason", "Miscounted") }
	dispute()
	return func() {
		corrected := t.File("corrected.log", strings.Replace(longGame("first", 20), exits["Amber"], exits[loser], 1))
		cutShort := t.kill(block, "dispute", "rule", "g1", "--log", corrected, "--reason", t.next("Recount "))
		t.recover(t.state)
		game := t.Game("game", "show", "g1")
		whole := game.Status != "disputed"
		if t.settled(cutShort, whole); whole {
			winner, loser = loser, winner
		}
		if game.Winner == nil || *game.Winner != winner || t.glory(winner) != pays || t.glory(loser) != 0 {
			t.Fatalf("half a ruling: %s should have won, and has %d Glory to %d in a game that is %s", winner, t.glory(winner), t.glory(loser), game.Status)
		}
		if whole {
			dispute()
		}
	}
}

// rebuilds are killed as they are asked for, and as they happen by themselves.
func rebuilds(t *trial) func() {
	for range 4 {
		t.Import(longGame(t.next("n"), 40), "--again")
	}
	want := t.state()
	return func() {
		var cutShort bool
		if t.dice.IntN(2) == 0 {
			cutShort = t.kill([]string{"views.db.new-wal", "views.db"}[t.dice.IntN(2)], "rebuild")
		} else {
			must(t.T, datadir.RemoveDatabase(filepath.Join(t.Data, "views.db")))
			cutShort = t.kill("views.db-wal", "standings")
		}
		if t.recover(t.state); t.state() != want {
			t.Fatalf("a killed rebuild changed the campaign:\n%s", t.state())
		}
		t.settled(cutShort, true)
	}
}

// restores goes back to a backup, which swaps the whole store.
func restores(t *trial) func() {
	t.Import(muster)
	file := skaldtest.JSON[struct{ File string }](t.Skald, "backup", t.TempDir()).File
	var sent []string
	return func() {
		sent = append(sent, t.next("n"))
		t.Must("act", "note", sent[len(sent)-1])
		cutShort := t.kill([]string{"restore.draft", "restore.ready", "restore.ready/events"}[t.dice.IntN(3)], "restore", "--overwrite", file)
		if swapping := filepath.Join(t.Data, "restore.ready"); exists(swapping) {
			if t.Must("campaign", "list"); exists(swapping) {
				t.Fatal("half a restore: the next command left the swap unfinished")
			}
		}
		t.recover(t.state)
		got := notes(t.Skald)
		if t.settled(cutShort, got == nil); got != nil && !slices.Equal(got, sent) {
			t.Fatalf("half a restore: %q of %q", got, sent)
		}
		sent = got
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
