package state

import (
	"slices"
	"strings"

	"skald/events"
)

// Except returns the players who are not among the others.
func Except(players, others []events.PlayerID) []events.PlayerID {
	return slices.DeleteFunc(slices.Clone(players), func(p events.PlayerID) bool { return slices.Contains(others, p) })
}

// SidesAt groups seats by team. A player with none is a side alone.
func SidesAt(seats events.Table) (sides []events.Side) {
	for _, seat := range seats {
		i := slices.IndexFunc(sides, func(side events.Side) bool { return seat.Team != "" && side.Team == seat.Team })
		if i < 0 {
			i = len(sides)
			sides = append(sides, events.Side{Team: seat.Team})
		}
		sides[i].Players = append(sides[i].Players, seat.Player)
	}
	return sides
}

// Versus writes a table as "Amber v Jade".
func (s *Campaign) Versus(seats events.Table) string {
	var sides []string
	for _, side := range SidesAt(seats) {
		sides = append(sides, s.ListNames(side.Players))
	}
	return strings.Join(sides, " v ")
}
