package settle

import (
	"slices"

	"skald/events"
	"skald/internal/rules/scoreboard"
)

// history remembers a name that each player has had over time, such as their team's.
type history map[events.PlayerID][]since

type since struct {
	seq  uint64
	name string
}

func (h history) note(j *scoreboard.Journal, player events.PlayerID, seq uint64, name string) {
	scoreboard.Put(j, h, player, append(h[player], since{seq, name}))
}

// at returns the name that a player had just before an event.
func (h history) at(player events.PlayerID, seq uint64) string {
	for _, then := range slices.Backward(h[player]) {
		if then.seq < seq {
			return then.name
		}
	}
	return ""
}
