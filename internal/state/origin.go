package state

import (
	"time"

	"skald/events"
)

// Origin is the event that gave a campaign, a player or a game its id. After a restore an
// id may be given out again, but never by an event with the same hash.
type Origin struct {
	Hash events.Hash
	At   time.Time
}

func originOf(event events.Event) Origin { return Origin{event.Hash, event.At} }
