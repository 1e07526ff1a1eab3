package query

import (
	"context"

	"skald/events"
)

// Events returns the rows of a query for stored events, each checked against its hash.
func Events(ctx context.Context, db DB, statement string, args ...any) ([]events.Event, error) {
	stored, err := All(ctx, db, Itself[[]byte], statement, args...)
	all := make([]events.Event, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		all[i], err = events.Decode(stored[i])
	}
	return all, err
}
