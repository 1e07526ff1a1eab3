// Package ranking orders players by one tie-break after another.
package ranking

import (
	"cmp"
	"slices"
)

// Place is where a player comes.
type Place[Player any] struct {
	Player Player
	Rank   int
	Values []int // of each tie-break
	// Decider is the tie-break that puts the player above the next, or -1 if none does.
	Decider int
}

// TieBreak gives a player's value, the higher the better. It is told who is
// still level with them, themselves included.
type TieBreak[Player any] func(player Player, level []Player) int

// Rank lists the best first. Those whom nothing separates share a rank, and keep their order.
func Rank[Player any](players []Player, tieBreaks []TieBreak[Player]) []Place[Player] {
	places := make([]Place[Player], len(players))
	for i, player := range players {
		places[i] = Place[Player]{Player: player}
	}
	separate(places, tieBreaks, 0)
	for i := range places {
		place := &places[i]
		if place.Rank, place.Decider = i+1, -1; i == 0 {
			continue
		}
		above := &places[i-1]
		for t := len(tieBreaks) - 1; t >= 0; t-- {
			if above.Values[t] != place.Values[t] {
				above.Decider = t
			}
		}
		if above.Decider < 0 {
			place.Rank = above.Rank
		}
	}
	return places
}

func separate[Player any](places []Place[Player], tieBreaks []TieBreak[Player], t int) {
	if t == len(tieBreaks) {
		return
	}
	level := make([]Player, len(places))
	for i := range places {
		level[i] = places[i].Player
	}
	for i := range places {
		places[i].Values = append(places[i].Values, tieBreaks[t](level[i], level))
	}
	slices.SortStableFunc(places, func(a, b Place[Player]) int { return cmp.Compare(b.Values[t], a.Values[t]) })
	for from, to := 0, 0; from < len(places); from = to {
		for to < len(places) && places[to].Values[t] == places[from].Values[t] {
			to++
		}
		separate(places[from:to], tieBreaks, t+1)
	}
}
