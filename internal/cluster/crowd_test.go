package cluster

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"math"
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

func openStream(ctx context.Context, client *http.Client, url, code, lastID string) (io.ReadCloser, error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	r.Header.Set("Authorization", "Bearer "+code)
	r.Header.Set("Last-Event-ID", lastID)
	response, err := client.Do(r)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		return nil, fmt.Errorf("%s: %s", url, response.Status)
	}
	return response.Body, nil
}

// numbers yields the id of each event of a stream, and closes it.
func numbers(stream io.ReadCloser) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		defer stream.Close()
		var seq uint64
		for lines := bufio.NewScanner(stream); lines.Scan(); {
			if id, ok := strings.CutPrefix(string(lines.Bytes()[:min(len(lines.Bytes()), 30)]), "id: "); ok {
				seq, _ = strconv.ParseUint(id, 10, 64)
			} else if strings.HasPrefix(id, "data: ") && !yield(seq) {
				return
			}
		}
	}
}

// spectator follows one game, or the whole campaign, and now and then loses the line.
type spectator struct {
	game  events.GameID
	heard atomic.Int64
	sum   atomic.Uint64 // of the events' numbers
}

func (s *spectator) watch(ctx context.Context, t *testing.T, client api.Client, after uint64, stamina int) {
	for ctx.Err() == nil {
		url := client.URL + api.Prefix + "/campaigns/casual/events?game=" + string(s.game)
		stream, err := openStream(ctx, client.HTTP, url, client.Token, strconv.FormatUint(after, 10))
		left := stamina
		if err == nil {
			for seq := range numbers(stream) {
				if seq <= after || s.game == "" && seq != after+1 {
					t.Errorf("a spectator missed an update: event %d came after %d", seq, after)
					return
				}
				s.sum.Add(seq)
				s.heard.Add(1)
				if after, left = seq, left-1; left == 0 {
					break
				}
			}
		}
		if left != 0 && ctx.Err() == nil {
			t.Errorf("a stream broke: %v", err)
			return
		}
	}
}

// heap is the live heap in megabytes, and the part of it that is not the embedded
// NATS server's, whose caches fill and empty a block of 8 MB at a time.
type heap struct{ all, own float64 }

// saving is how long events usually wait in memory for their rows to be saved.
const saving = 500 * time.Millisecond

func init() { runtime.MemProfileRate = 16 << 10 }

func liveHeap() (h heap) {
	for range 3 { // to empty the pools, and for the profile to catch up
		runtime.GC()
	}
	count, _ := runtime.MemProfile(nil, false)
	records := make([]runtime.MemProfileRecord, 2*count)
	count, _ = runtime.MemProfile(records, false)
	for _, record := range records[:count] {
		// The profile is a sample, in which a larger object is the more likely to be.
		size := float64(record.AllocBytes) / float64(record.AllocObjects)
		live := float64(record.InUseBytes()) / -math.Expm1(-size/float64(runtime.MemProfileRate)) / 1e6
		h.all += live
		if !slices.ContainsFunc(record.Stack(), func(pc uintptr) bool { return strings.Contains(runtime.FuncForPC(pc).Name(), "nats-server") }) {
			h.own += live
		}
	}
	return h
}

func TestACrowdMissesNothingOfManyGames(t *testing.T) {
	games, turns, pace := sized(10, 100), sized(20, 120), sized(0, time.Second)
	s := skaldtest.New(t)
	running, _ := s.Serve(server.Options{})
	pool := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: games}}
	defer pool.CloseIdleConnections()
	player, watcher := api.Client{URL: running.URL, HTTP: pool}, api.Client{URL: running.URL, HTTP: pool}
	for range games {
		s.Import(muster("Amber", "Jade"), "--again")
	}
	player.Token, watcher.Token = s.Invite("Amber").Code, s.Invite("--spectators").Code
	start, err := app.ShowHead.Call(t.Context(), watcher, app.Caller{}, app.None{})
	if err != nil {
		t.Fatal(err)
	}

	ctx, goHome := context.WithCancel(t.Context())
	var watching sync.WaitGroup
	defer watching.Wait()
	defer goHome()
	crowd := make([]spectator, 5*games)
	for i := range crowd {
		stamina := 200 + i
		if i%50 != 0 {
			crowd[i].game, stamina = events.GameID(fmt.Sprint("g", 1+i%games)), 10+i%50
		}
		watching.Go(func() { crowd[i].watch(ctx, t, watcher, start.Seq, stamina) })
	}

	// Long notes make any event that is kept in memory show.
	lines := sized(25, 1)
	log := campaign.Log{Text: strings.Repeat("note "+strings.Repeat("la ", 150)+"\n", lines)}
	took := make([]time.Duration, games*turns)
	play := func(from, to int) heap {
		var playing sync.WaitGroup
		for g := range games {
			playing.Go(func() {
				time.Sleep(pace * time.Duration(g) / time.Duration(games))
				for turn := from; turn < to; turn++ {
					began := time.Now()
					act := play.Act{Game: events.GameID(fmt.Sprint("g", g+1)), Log: log, After: new(mustered + turn*lines)}
					if _, err := app.Act.Call(ctx, player, app.Caller{}, act); err != nil {
						t.Errorf("g%d: %v", g+1, err)
						return
					}
					took[g*turns+turn] = time.Since(began)
					time.Sleep(pace - time.Since(began))
				}
			})
		}
		playing.Wait()
		awaitCrowd(t, crowd, games, to*lines)
		time.Sleep(saving)
		return liveHeap()
	}
	began := time.Now()
	early := play(0, turns/4)
	late := play(turns/4, turns)
	grown := func() bool { return late.own-early.own > sized(4.0, 5.0) || late.all-early.all > 32 }
	for tries := 0; grown() && tries < 20; tries++ { // a busy machine saves late, but a leak stays
		time.Sleep(saving)
		late = liveHeap()
	}

	sums := map[events.GameID]uint64{}
	for batch, err := range running.App.Watch(ctx, app.Caller{Role: app.Organiser}, start.Seq) {
		for _, event := range batch {
			sums[event.Game()], sums[""] = sums[event.Game()]+event.Seq, sums[""]+event.Seq
		}
		if err != nil || len(batch) > 0 && batch[len(batch)-1].Seq == start.Seq+uint64(games*turns*lines) {
			break
		}
	}
	for i := range crowd {
		if crowd[i].sum.Load() != sums[crowd[i].game] {
			t.Fatalf("a spectator of %q missed an update, and had another in its place", crowd[i].game)
		}
	}
	if grown() {
		t.Errorf("memory grew from %+.1f to %+.1f MB", early, late)
	}
	slices.Sort(took)
	t.Logf("%d games, %d spectators, %d commands in %v; answered in %v (median) and %v (99%%); heap %.1f MB (%.1f Skald's own), then %.1f (%.1f)",
		games, len(crowd), len(took), time.Since(began).Round(time.Second), took[len(took)/2].Round(100*time.Microsecond),
		took[len(took)*99/100].Round(100*time.Microsecond), early.all, early.own, late.all, late.own)
}

// awaitCrowd waits until every spectator has heard of so many actions in each game.
func awaitCrowd(t *testing.T, crowd []spectator, games, actions int) {
	deadline := time.Now().Add(30 * time.Second)
	for i := range crowd {
		want := int64(actions)
		if crowd[i].game == "" {
			want *= int64(games)
		}
		for crowd[i].heard.Load() != want {
			if time.Sleep(10 * time.Millisecond); t.Failed() || time.Now().After(deadline) {
				t.Fatalf("a spectator of %q missed an update: %d of %d arrived", crowd[i].game, crowd[i].heard.Load(), want)
			}
		}
	}
}
