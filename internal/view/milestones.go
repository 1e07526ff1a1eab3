package view

import "skald/events"

// SettlesGame reports whether an event is a confirmation or a ruling.
func SettlesGame(payload events.Payload) bool {
	switch payload.(type) {
	case events.GameConfirmed, events.RulingMade:
		return true
	}
	return false
}
