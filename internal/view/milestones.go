package view

import (
	"slices"

	"skald/events"
	"skald/internal/state"
)

// Milestones returns the game's last event of each command that confirmed it or
// ruled on it, oldest first. Receipts are signed for these. Given a player who
// is not in the game, it returns none.
func Milestones(l *state.Loaded, id events.GameID, player events.PlayerID) (last []events.Event, err error) {
	g, err := l.Game(id)
	if err != nil || player != "" && !g.HasPlayer(player) {
		return nil, err
	}
	all, err := g.Record()
	for command := range state.ByCommand(all) {
		if slices.ContainsFunc(command, func(event events.Event) bool { return SettlesGame(event.Payload) }) {
			last = append(last, command[len(command)-1])
		}
	}
	return last, err
}

// SettlesGame reports whether an event is a confirmation or a ruling.
func SettlesGame(payload events.Payload) bool {
	switch payload.(type) {
	case events.GameConfirmed, events.RulingMade:
		return true
	}
	return false
}
