// Package pairing decides who plays whom. It knows players only as numbers from 0.
//
// Its rules, the strongest first: nobody has a second bye before everyone has had
// one; team-mates do not meet; nobody meets again; the rounds to come can keep
// these rules too; and, for a Swiss round, neighbours in the ranking meet.
package pairing

import (
	"math/rand/v2"
	"slices"
)

// Field is the players of a round, and their past.
type Field struct {
	Players int
	Met     [][2]int // a pair for each meeting so far
	Byes    []int    // a player for each bye so far
	Fixed   [][2]int // tables of this round that are settled already
	Out     []int    // who else is not to be drawn this time
	Playing []int    // who is not to have the bye
	Teams   []string // each player's, if team-mates are to be kept apart
	// Swiss says that the players are numbered by rank, the best first.
	Swiss bool
	// Ahead is how many more rounds will be drawn.
	Ahead int
}

// Round is a draw, without the fixed tables.
type Round struct {
	Tables [][2]int
	Byes   []int // one at most, but for [DrawOnce]
}

const (
	// While everyone has more new opponents than this, no draw is a dead end worth looking for.
	farSight = 16
	// The search gives up after so many seasons, or for a large field after so many pairs.
	mostTrials = 600
	mostPairs  = 1_000_000
	// A Swiss order gets so many trials before it is disturbed a little more.
	trialsPerOrder = 25
)

// Draw pairs a round. It plays the rest of the season out at random from each
// draw that it considers, and keeps the first that leaves no dead end.
func Draw(f Field, random *rand.Rand) Round {
	past := newHistory(f)
	var best [][2]int
	var least []int
	for trial := range min(mostTrials, 1+mostPairs/(1+f.Players*f.Players)) {
		pairs := past.pair(f.order(trial/trialsPerOrder, random), f.Teams)
		cost := append(past.cost(pairs, f.Teams), past.after(f.Fixed).after(pairs).shortfall(f.Ahead, random))
		if trial == 0 || slices.Compare(cost, least) < 0 {
			best, least = pairs, cost
		}
		if slices.Max(least) == 0 {
			break
		}
	}
	var round Round
	for _, pair := range best {
		if pair[0] == past.bye {
			round.Byes = []int{pair[1]}
		} else {
			round.Tables = append(round.Tables, pair)
		}
	}
	return round
}

// order lists those who are to be drawn: by rank, with so many neighbours swapped, or else at random.
func (f Field) order(swaps int, random *rand.Rand) (order []int) {
	for player := range f.Players {
		seated := slices.ContainsFunc(f.Fixed, func(pair [2]int) bool { return slices.Contains(pair[:], player) })
		if !seated && !slices.Contains(f.Out, player) {
			order = append(order, player)
		}
	}
	swap := func(i, j int) { order[i], order[j] = order[j], order[i] }
	if !f.Swiss {
		random.Shuffle(len(order), swap)
	}
	for ; swaps > 0 && len(order) > 1; swaps-- {
		i := random.IntN(len(order) - 1)
		swap(i, i+1)
	}
	return order
}

// Spread deals groups of players out to the fewest tables that hold them, as
// evenly as can be, and each group over as many tables as it can reach.
func Spread[Player any](seats int, groups ...[]Player) [][]Player {
	all := slices.Concat(groups...)
	tables := make([][]Player, (len(all)+seats-1)/seats)
	for i, player := range all {
		tables[i%len(tables)] = append(tables[i%len(tables)], player)
	}
	return tables
}
