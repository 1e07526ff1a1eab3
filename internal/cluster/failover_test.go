package cluster

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"skald/campaign"
	"skald/config"
	"skald/events"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/command/ledger"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/server"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

var players = []string{"Amber", "Jade", "Onyx", "Pearl"}

func muster(first, second string) string {
	return fmt.Sprintf("scenario lustria/locating-the-crater\nplayer %s\nunit saurus type=infantry models=20\nplayer %s\nunit wolves type=cavalry models=8\nstart\n", first, second)
}

const (
	mustered = 6  // actions
	throng   = 32 // clients
)

// skald is one server of several, and the commands beside it.
type skald struct {
	*skaldtest.Skald
	url string
}

func startSkald(t *testing.T, n *nodes) skald {
	s := skaldtest.New(t)
	running, _ := s.Serve(server.Options{App: app.Options{NATS: config.NATS{URL: n.url}}})
	return skald{s, running.URL}
}

// The model: each game's actions and each player's Loot are a number of their own.
type deed struct {
	kind string // act, count, award, spend or balance
	of   string // a game or a player
}

type outcome struct {
	refused bool
	told    bool // a retry of a stored command is not told the number
	number  int  // afterwards
}

var model = porcupine.Model{
	Partition: func(history []porcupine.Operation) [][]porcupine.Operation {
		parts := map[string][]porcupine.Operation{}
		for _, op := range history {
			parts[op.Input.(deed).of] = append(parts[op.Input.(deed).of], op)
		}
		return slices.Collect(maps.Values(parts))
	},
	Init: func() any { return 0 },
	Step: func(state, input, output any) (bool, any) {
		number, got := state.(int), output.(outcome)
		if input.(deed).kind == "spend" && number < 1 {
			return got.refused, number
		}
		number += map[string]int{"act": 1, "award": 1, "spend": -1}[input.(deed).kind]
		return !got.refused && (!got.told || got.number == number), number
	},
}

func (d deed) do(ctx context.Context, client api.Client, key string) (outcome, error) {
	caller, posting := app.Caller{CommandID: key}, ledger.Posting{Player: d.of, Currency: "loot", Amount: 1, Reason: key}
	switch d.kind {
	case "act":
		answer, err := app.Act.Call(ctx, client, caller, play.Act{Game: events.GameID(d.of), Log: campaign.Log{Text: "note " + key}})
		if len(answer.Recorded) == 0 {
			return outcome{}, err
		}
		return outcome{told: true, number: answer.Recorded[0].Number - mustered}, err
	case "count":
		game, err := app.ShowGame.Call(ctx, client, caller, app.GameAt{Game: events.GameID(d.of)})
		if err != nil {
			return outcome{}, err
		}
		return outcome{told: true, number: game.Actions - mustered}, nil
	case "award":
		posted, err := app.Award.Call(ctx, client, caller, ledger.Award(posting))
		return outcome{told: posted.Entry != nil, number: posted.Balance}, err
	case "spend":
		posted, err := app.Spend.Call(ctx, client, caller, ledger.Spend(posting))
		if fault.CodeOf(err) == fault.Impossible {
			return outcome{refused: true}, nil
		}
		return outcome{told: posted.Entry != nil, number: posted.Balance}, err
	}
	standings, err := app.ShowStandings.Call(ctx, client, caller, app.None{})
	if err != nil {
		return outcome{}, err
	}
	row := slices.IndexFunc(standings.Rows, func(row view.Standing) bool { return row.Player == d.of })
	return outcome{told: true, number: standings.Rows[row].Loot}, nil
}

// clients do deeds at random, each on any Skald, and keep the history.
type clients struct {
	t      *testing.T
	skalds []api.Client
	began  time.Time

	done, retried atomic.Int64
	enough        atomic.Bool
	mu            sync.Mutex
	history       []porcupine.Operation
}

func (c *clients) run(id, most int) {
	random := rand.New(rand.NewPCG(1, uint64(id)))
	for i := 0; i < most && !c.enough.Load(); i++ {
		d := deed{[]string{"award", "spend", "spend", "balance"}[random.IntN(4)], players[random.IntN(len(players))]}
		if random.IntN(2) == 0 {
			d = deed{[]string{"act", "count"}[random.IntN(2)], fmt.Sprint("g", 1+random.IntN(len(players)))}
		}
		op := porcupine.Operation{ClientId: id, Input: d, Call: int64(time.Since(c.began))}
		for op.Output == nil {
			switch got, err := d.do(c.t.Context(), c.skalds[random.IntN(len(c.skalds))], fmt.Sprintf("client-%d-%d", id, i)); {
			case err == nil:
				op.Output, op.Return = got, int64(time.Since(c.began))
			case fault.CodeOf(err) == fault.Unavailable && c.t.Context().Err() == nil:
				c.retried.Add(1)
			default:
				c.t.Errorf("%v: %v", d, err)
				return
			}
		}
		c.mu.Lock()
		c.history = append(c.history, op)
		c.mu.Unlock()
		c.done.Add(1)
	}
}

func (c *clients) await(more int64) {
	goal := c.done.Load() + more
	eventually(c.t, "the clients", func() bool { return c.done.Load() >= goal || c.t.Failed() })
}

func TestClientsOfTwoSkaldsSeeOneHistoryWhileTheLeaderIsKilled(t *testing.T) {
	n := startNodes(t)
	one, other := startSkald(t, n), startSkald(t, n)
	for i, player := range players {
		one.Import(muster(player, players[(i+1)%len(players)]))
	}
	code := other.Invite("--organiser").Code
	pool := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: throng}}
	defer pool.CloseIdleConnections()
	c := &clients{t: t, began: time.Now(), skalds: []api.Client{{URL: one.url, Token: code, HTTP: pool}, {URL: other.url, Token: code, HTTP: pool}}}

	// In a throng each write catches its Skald up, which would hide a stale read. So one client goes first, alone.
	c.run(throng, 100)
	var all sync.WaitGroup
	stop := func() { c.enough.Store(true); all.Wait() }
	defer stop()
	for id := range throng {
		all.Go(func() { c.run(id, math.MaxInt) })
	}
	kills, between := sized(1, 10), sized[int64](150, 500)
	for range kills {
		c.await(between)
		leader := n.leader()
		n.kill(leader)
		c.await(between)
		n.start(leader)
	}
	// An export and a check of the record see one whole history, though it is still growing.
	one.Must("verify", other.File("moving.jsonl", other.Must("campaign", "export", "-")))
	one.Must("verify")
	c.await(between)
	stop()

	if verdict := porcupine.CheckOperationsTimeout(model, c.history, time.Minute); verdict != porcupine.Ok {
		t.Errorf("the history is not linearizable: %s", verdict)
	}
	if checkEachStoredOnce(t, other, c.history); t.Failed() {
		return
	}
	for _, command := range []string{"verify", "standings", "ledger", "game list"} {
		if args := strings.Fields(command + " --json"); one.Must(args...) != other.Must(args...) {
			t.Errorf("the two Skalds differ on %s", command)
		}
	}
	slowest := slices.MaxFunc(c.history, func(a, b porcupine.Operation) int { return int((a.Return - a.Call) - (b.Return - b.Call)) })
	t.Logf("%d operations in %v, %d kills, %d retried by a client, the slowest in %v", len(c.history), time.Since(c.began).Round(time.Second),
		kills, c.retried.Load(), time.Duration(slowest.Return-slowest.Call).Round(100*time.Millisecond))

	t.Run("invitations, streams and the signing key are shared", func(t *testing.T) { checkSharing(t, one, other) })
	t.Run("a bot can follow the events", func(t *testing.T) { checkBot(t, n) })
}

func checkEachStoredOnce(t *testing.T, s skald, history []porcupine.Operation) {
	unmatched, balances := map[deed]int{}, map[string]int{}
	for _, op := range history {
		if d := op.Input.(deed); !op.Output.(outcome).refused && d.kind != "count" && d.kind != "balance" {
			unmatched[d]++
		}
	}
	for _, game := range skaldtest.JSON[[]view.Game](s.Skald, "game", "list") {
		unmatched[deed{"act", string(game.ID)}] -= game.Actions - mustered
	}
	for _, entry := range skaldtest.JSON[[]view.Entry](s.Skald, "ledger") {
		unmatched[deed{map[int]string{1: "award", -1: "spend"}[entry.Amount], entry.Player}]--
		if balances[entry.Player] += entry.Amount; balances[entry.Player] < 0 {
			t.Fatalf("%s's Loot was spent twice, by %s", entry.Player, entry.Reason)
		}
	}
	for d, count := range unmatched {
		if count != 0 {
			t.Errorf("%v was acknowledged %d times more than it was stored", d, count)
		}
	}
}

func checkSharing(t *testing.T, one, other skald) {
	code := one.Invite("Amber").Code
	amber := skaldtest.New(t).With("--server", other.url, "--token", code)
	heard := make(chan uint64, 1)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	stream, err := openStream(ctx, http.DefaultClient, other.url+api.Prefix+"/campaigns/casual/events", code, "")
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(heard)
		for seq := range numbers(stream) {
			heard <- seq
			return
		}
	}()
	one.Must("act", "--game", "g1", "end-game")
	if <-heard == 0 {
		t.Error("a watcher of one Skald never heard of what the other stored")
	}

	amber.Must("game", "confirm", "g1")
	if mine, theirs := one.Must("receipts", "--json"), other.Must("receipts", "--json"); mine != theirs || !strings.Contains(mine, "g1") {
		t.Errorf("the receipts differ:\n%s\n%s", mine, theirs)
	}
	one.Must("invitation", "revoke", "Amber")
	amber.Refused("standings")
}

// checkBot does as docs/cluster.md says.
func checkBot(t *testing.T, n *nodes) {
	n.leader()
	conn, err := nats.Connect(n.url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	js, _ := jetstream.New(conn)
	consumer, err := js.OrderedConsumer(t.Context(), "SKALD", jetstream.OrderedConsumerConfig{FilterSubjects: []string{"skald.events.casual"}})
	if err != nil {
		t.Fatal(err)
	}
	if message, err := consumer.Next(); err != nil || !strings.Contains(string(message.Data()), `"type":"campaign-created"`) {
		t.Errorf("%v, %v", message, err)
	}
}
