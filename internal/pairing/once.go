package pairing

import (
	"math/rand/v2"
	"slices"
)

// DrawOnce pairs a round of a round robin, in which nobody meets again. Once the field has changed,
// several players may have nobody new to meet: they are all in the round's Byes.
func DrawOnce(f Field, random *rand.Rand) Round {
	past := newHistory(f)
	fresh := func(a, b int) bool { return past.times(a, b) == 0 }
	left := make([]int, f.Players)
	for a := range left {
		left[a] = len(slices.DeleteFunc(past.everyone(), func(b int) bool { return a == b || !fresh(a, b) }))
	}
	// The usual draw looks further ahead. It will do unless it repeats a game, or rests someone who has no round to spare.
	round := Draw(f, random)
	repeats := slices.ContainsFunc(round.Tables, func(pair [2]int) bool { return !fresh(pair[0], pair[1]) })
	if !repeats && !slices.ContainsFunc(round.Byes, func(player int) bool { return left[player] > f.Ahead }) {
		return round
	}
	order := f.order(0, random)
	for _, player := range f.Playing {
		left[player] += f.Players
	}
	slices.SortStableFunc(order, func(a, b int) int { return left[b] - left[a] })
	tables, rest := past.match(order, fresh)
	return Round{Tables: tables, Byes: rest}
}
