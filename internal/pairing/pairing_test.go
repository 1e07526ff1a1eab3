package pairing

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func (f *Field) play(round Round) {
	f.Met, f.Byes = append(f.Met, round.Tables...), append(f.Byes, round.Byes...)
}

func TestEveryoneMeetsEveryoneBeforeAnythingRepeats(t *testing.T) {
	for _, swiss := range []bool{false, true} {
		for _, players := range []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 16, 21, 36} {
			for seed := range uint64(1 + 1000/(players*players)) {
				f, random := Field{Players: players, Swiss: swiss, Ahead: math.MaxInt}, seeded(seed)
				for lap := 1; lap <= 2; lap++ {
					for range players - 1 + players%2 {
						f.play(Draw(f, random))
					}
					h := newHistory(f)
					if meetings, byes := h.fewest(h.everyone()); meetings != lap || byes != lap*(players%2) {
						t.Fatalf("%d players, Swiss %t, seed %d, lap %d: some met %d times, or had %d byes", players, swiss, seed, lap, meetings, byes)
					}
				}
			}
		}
	}
}

// Without the look-ahead the test above would have something to find.
func TestPairingARoundAtATimeReachesDeadEnds(t *testing.T) {
	for seed := range uint64(50) {
		f, random := Field{Players: 7}, seeded(seed)
		for range 7 {
			f.play(Draw(f, random))
		}
		h := newHistory(f)
		if meetings, _ := h.fewest(h.everyone()); meetings == 0 {
			return
		}
	}
	t.Error("fifty seasons of seven met no dead end")
}

// fewestRematches tries every way to pair some players.
func fewestRematches(h history, players []int, byes int) int {
	if len(players) == 0 {
		return 0
	}
	least := math.MaxInt / 2
	for i, other := range players[1:] {
		cost := min(h.times(players[0], other), 1)
		if players[0] == h.bye {
			if cost = 0; h.times(h.bye, other) != byes {
				continue
			}
		}
		least = min(least, cost+fewestRematches(h, slices.Delete(slices.Clone(players[1:]), i, i+1), byes))
	}
	return least
}

func TestNoRematchOrSecondByeThatCouldBeAvoided(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := Field{Players: rapid.IntRange(2, 11).Draw(t, "players"), Swiss: rapid.Bool().Draw(t, "swiss")}
		random := seeded(rapid.Uint64().Draw(t, "seed"))
		for a := range f.Players {
			for b := range a {
				if random.IntN(10) < 6 {
					f.Met = append(f.Met, [2]int{a, b})
				}
			}
			f.Byes = append(f.Byes, slices.Repeat([]int{a}, random.IntN(3))...)
		}
		f.Out = random.Perm(f.Players)[:random.IntN(2)]
		h, drawn := newHistory(f), f.order(0, random)
		_, byes := h.fewest(drawn)

		round := Draw(f, random)
		seated, rematches := slices.Clone(round.Byes), 0
		for _, table := range round.Tables {
			seated, rematches = append(seated, table[:]...), rematches+h.times(table[0], table[1])
		}
		if diff := cmp.Diff(slices.Sorted(slices.Values(drawn)), slices.Sorted(slices.Values(seated))); diff != "" {
			t.Fatalf("not everyone has one seat: %s", diff)
		}
		if len(drawn)%2 == 1 {
			if drawn = append([]int{h.bye}, drawn...); h.times(h.bye, round.Byes[0]) != byes {
				t.Fatalf("player %d has another bye while some have had only %d", round.Byes[0], byes)
			}
		}
		if want := fewestRematches(h, drawn, byes); rematches != want {
			t.Fatalf("%d rematches where %d would do", rematches, want)
		}
	})
}

func TestTheMatchingIsAsLargeAsAnyOther(t *testing.T) {
	for seed := range uint64(500) {
		f, random := Field{Players: 10}, seeded(seed)
		for a := range f.Players {
			for b := range a {
				if random.IntN(4) > 0 {
					f.Met = append(f.Met, [2]int{a, b})
				}
			}
		}
		h := newHistory(f)
		_, rest := h.match(random.Perm(f.Players), func(a, b int) bool { return h.times(a, b) == 0 })
		if want := 2 * fewestRematches(h, h.everyone(), 0); len(rest) != want {
			t.Fatalf("seed %d: %d are left over, want %d", seed, len(rest), want)
		}
	}
}

func TestSwissPairsNeighboursAndGivesTheLastTheBye(t *testing.T) {
	got := Draw(Field{Players: 7, Swiss: true, Met: [][2]int{{0, 1}}, Byes: []int{6}, Ahead: 1}, seeded(1))
	if diff := cmp.Diff(Round{Tables: [][2]int{{0, 2}, {1, 3}, {4, 6}}, Byes: []int{5}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTeamMatesMeetOnlyWhenTheOtherTeamRunsOut(t *testing.T) {
	f := Field{Players: 6, Teams: []string{"Sun", "Sun", "Moon", "Moon", "Moon", "Moon"}, Met: [][2]int{{0, 2}, {0, 3}, {0, 4}, {0, 5}, {2, 3}}}
	for seed := range uint64(20) {
		if cost := newHistory(f).cost(Draw(f, seeded(seed)).Tables, f.Teams); !slices.Equal(cost, []int{1, 1}) {
			t.Fatalf("seed %d: tables of team-mates, and rematches: %v", seed, cost)
		}
	}
}

func TestSpreadIsEvenAndMixesTheGroups(t *testing.T) {
	got := Spread(8, []string{"a", "b"}, []string{"1", "2", "3", "4", "5", "6", "7"})
	if diff := cmp.Diff([][]string{{"a", "1", "3", "5", "7"}, {"b", "2", "4", "6"}}, got); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, players := range []int{16, 256} {
		f, random := Field{Players: players, Swiss: true, Ahead: math.MaxInt}, seeded(1)
		for range 8 {
			f.play(Draw(f, random))
		}
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			for b.Loop() {
				Draw(f, random)
			}
		})
	}
}
