package audit

import (
	"iter"
	"time"

	"skald/events"
)

// Cutoff returns the last event of a chain that was recorded before a moment. The chain's order is certain
// and its stamps are not, so it cuts where the fewest commands lie on the wrong side by their stamps.
func Cutoff(commands iter.Seq[[]events.Event], moment, now time.Time) (last uint64) {
	var latest time.Time // of the stamps before the moment
	late := 0            // commands after last that are stamped late, less those that are stamped in time
	for batch := range commands {
		switch at := batch[0].At; {
		case at.After(now) && !moment.After(now):
			continue // its clock ran ahead
		case at.Before(latest) || at.After(now): // its clock was wrong, so it goes with the one before
		case at.Before(moment):
			latest, late = at, max(late-1, 0)
		default:
			late++
		}
		if late == 0 {
			last = batch[len(batch)-1].Seq
		}
	}
	return last
}
