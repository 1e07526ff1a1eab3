package play_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"skald/campaign"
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

func TestTwoPhonesInAnyOrderGiveTheGameAsPlayed(t *testing.T) {
	for seed := range uint64(seeds) {
		random := rand.New(rand.NewPCG(17, seed))
		muster, places := icyGrip, []string{"west", "centre", "east", "table"}
		if seed%3 == 0 {
			muster, places = domination, []string{"point-1", "point-2", "point-3", "table"}
		}
		played := newTable(t, muster)
		phones := playAtRandom(played, random, places)

		// One phone may come back long before the other, or both in fits and starts.
		g, bias := newTable(t, muster), []float64{0.02, 0.5, 0.98}[random.IntN(3)]
		var delivered []string
		for len(phones[0])+len(phones[1]) > 0 {
			phone := 0
			if len(phones[0]) == 0 || len(phones[1]) > 0 && random.Float64() < bias {
				phone = 1
			}
			g.tap(phones[phone][0])
			delivered, phones[phone] = append(delivered, phones[phone][0]), phones[phone][1:]
		}
		want := standing(played.shown())
		if got := standing(g.shown()); got != want {
			t.Errorf("seed %d: after %q\n got %s\nwant %s", seed, delivered, got, want)
		} else if got := standing(newTable(t, g.log()).shown()); got != want {
			t.Errorf("seed %d: its export gives %s, want %s", seed, got, want)
		}
	}
}

const seeds = 60
