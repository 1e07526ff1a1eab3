package season

import (
	"slices"

	"skald/events"
	"skald/internal/state"
)

// Unmet counts the opponents that each active player has yet to be paired with in a stage.
func (s *Season) Unmet(stage int) map[events.PlayerID]int {
	active := s.ActivePlayers()
	unmet := map[events.PlayerID]int{}
	for _, player := range active {
		unmet[player] = len(active) - 1
	}
	met := map[[2]events.PlayerID]bool{}
	for _, r := range s.Rounds.OfStage(stage) {
		for _, seats := range r.Tables {
			players := state.PlayersAt(seats)
			pair := [2]events.PlayerID{slices.Min(players), slices.Max(players)}
			_, first := unmet[pair[0]]
			_, second := unmet[pair[1]]
			if first && second && !met[pair] {
				met[pair] = true
				unmet[pair[0]]--
				unmet[pair[1]]--
			}
		}
	}
	return unmet
}

// roundRobinLength is the rounds so far, and the fewest in which all who have not met can meet.
func (s *Season) roundRobinLength(stage int) int {
	begun := len(s.Rounds.OfStage(stage))
	if begun > 0 && (s.Finished || s.Rounds[len(s.Rounds)-1].Stage > stage) {
		return begun
	}
	seats, waiting, busiest := 0, 0, 0
	for _, opponents := range s.Unmet(stage) {
		seats, waiting, busiest = seats+opponents, waiting+min(opponents, 1), max(busiest, opponents)
	}
	if waiting == 0 {
		return max(begun, 1)
	}
	seatsInRound := waiting - waiting%2
	return begun + max(busiest, (seats+seatsInRound-1)/seatsInRound)
}
