package play_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/view"
)

const domination = `scenario tornscape/domination
player Amber
unit captain leader wounds=9 cost=30
unit charger wounds=9 cost=20
player Jade
unit witch leader wounds=9 cost=30
unit slayer wounds=9 cost=20
start
`

var (
	players = []string{"Amber", "Jade"}
	armies  = [][]string{{"captain", "charger"}, {"witch", "slayer"}}
)

// playAtRandom plays a game in order, and returns each phone's taps. A player moves their own
// units and wounds the other's. Either ends a turn, and often both do.
func playAtRandom(g *table, random *rand.Rand, places []string) (phones [2][]string) {
	for range 40 {
		game, err := g.Game("g1")
		if err != nil {
			g.t.Fatal(err)
		}
		b := game.History.Board
		if b.Outcome != nil {
			break
		}
		who := random.IntN(2)
		mover := []int{who, b.Turn.Turn - 1}[b.TurnsInRound()-1]
		line, tappers := "end-turn", [][]int{{who}, {0, 1}}[random.IntN(2)]
		switch random.IntN(5) {
		case 0, 1:
			line, tappers = fmt.Sprint("move ", armies[mover][random.IntN(2)], " ", places[random.IntN(len(places))]), []int{mover}
		case 2:
			line, tappers = fmt.Sprint("wound ", armies[1-who][1], " ", 1+random.IntN(12)), []int{who}
		}
		if _, err := g.Do(players[tappers[0]], play.Act{Log: campaign.Log{Text: line}}); err != nil {
			continue // the place was taken, or the unit gone
		}
		for _, phone := range tappers {
			phones[phone] = append(phones[phone], fmt.Sprint(players[phone], " ", b.Now(), " ", line))
		}
	}
	return phones
}

// standing is all of a game that does not depend on the numbers of its actions.
func standing(g view.Game) string {
	told := fmt.Sprint(g.Outcome(), " in round ", g.Round, g.Acting, " with conflicts ", g.Conflicts)
	for _, unit := range g.Units {
		told += fmt.Sprint("; ", unit.ID, " ", unit.Wounds)
		if unit.Place != nil {
			told += " at " + *unit.Place
		}
	}
	return told
}

// deal plays a game, and returns its muster, how it stood at the end, and an order in which its taps may arrive.
func deal(t *testing.T, seed uint64) (muster, want string, delivered []string) {
	t.Helper()
	random := rand.New(rand.NewPCG(17, seed))
	muster, places := icyGrip, []string{"west", "centre", "east", "table"}
	if seed%3 == 0 {
		muster, places = domination, []string{"point-1", "point-2", "point-3", "table"}
	}
	played := newTable(t, muster)
	phones := playAtRandom(played, random, places)

	// One phone may come back long before the other, or both in fits and starts.
	bias := []float64{0.02, 0.5, 0.98}[random.IntN(3)]
	for len(phones[0])+len(phones[1]) > 0 {
		phone := 0
		if len(phones[0]) == 0 || len(phones[1]) > 0 && random.Float64() < bias {
			phone = 1
		}
		delivered, phones[phone] = append(delivered, phones[phone][0]), phones[phone][1:]
	}
	return muster, standing(played.shown()), delivered
}

var seeds = flag.Uint64("seeds", 150, "how many games of two phones to play")

func TestTwoPhonesInAnyOrderGiveTheGameAsPlayed(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			muster, want, delivered := deal(t, seed)
			t.Logf("the taps arrive as %q", delivered)
			g := newTable(t, muster)
			g.tap(delivered...)
			g.expect("the game", want, standing(g.shown()))
			g.expect("its export", want, standing(newTable(t, g.log()).shown()))
		})
	}
}

// A tap that comes again is known by its id, which takes the store.
func TestTapsThatArriveTwiceGiveTheGameAsPlayed(t *testing.T) {
	a, err := app.Open(t.Context(), app.Options{Data: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = a.Close(context.WithoutCancel(t.Context())) })
	for seed := range *seeds / 10 {
		muster, want, delivered := deal(t, seed)
		organiser := app.Caller{Campaign: fmt.Sprint("club-", seed), Role: app.Organiser}
		call(t, a, organiser, app.CreateCampaign, app.NewCampaign{})
		call(t, a, organiser, app.ImportGame, play.Import{Log: campaign.Log{Text: muster}})
		seen := call(t, a, organiser, app.ShowGame, app.GameAt{Game: "g1"}).Actions
		send := func(tap int) {
			as, act := inTurn(delivered[tap])
			phone := organiser
			phone.As, phone.CommandID, act.Tap = as, fmt.Sprint("tap-", tap), &events.Tap{Seen: seen}
			call(t, a, phone, app.Act, act)
		}
		random := rand.New(rand.NewPCG(2, seed))
		for tap := range delivered {
			send(tap)
			switch random.IntN(4) {
			case 0: // its answer was lost
				send(tap)
			case 1: // a stale tab has woken
				send(random.IntN(tap + 1))
			}
		}
		if got := standing(call(t, a, organiser, app.ShowGame, app.GameAt{Game: "g1"}).Game); got != want {
			t.Errorf("seed %d: after %q\n got %s\nwant %s", seed, delivered, got, want)
		}
	}
}

func call[In, Out any](t *testing.T, a *app.App, caller app.Caller, op app.Op[In, Out], in In) Out {
	t.Helper()
	out, err := op.Call(t.Context(), a, caller, in)
	if err != nil {
		t.Fatalf("%s %+v: %v", op.Name, in, err)
	}
	return out
}
