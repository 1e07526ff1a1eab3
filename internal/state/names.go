package state

import (
	"cmp"

	"skald/events"
	"skald/internal/rules/names"
)

// PlayerNames returns the names that players have now.
func PlayerNames(s *Campaign, players []events.PlayerID) (names []string) {
	for _, player := range players {
		names = append(names, s.PlayerName(player))
	}
	return names
}

// Names is [PlayerNames] for JSON, where an empty list is not null.
func (s *Campaign) Names(players []events.PlayerID) []string {
	return append([]string{}, PlayerNames(s, players)...)
}

// ListNames writes players as "Amber, Jade and Onyx".
func (s *Campaign) ListNames(players []events.PlayerID) string {
	return names.And(PlayerNames(s, players))
}

// ActorName returns what to call whoever recorded something.
func (s *Campaign) ActorName(by events.Actor) string {
	return cmp.Or(s.PlayerName(by.Player), by.Name, "the organiser")
}
