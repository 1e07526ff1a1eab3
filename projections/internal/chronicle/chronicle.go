// Package chronicle keeps the events that the season is folded from, and those that are news.
package chronicle

import (
	"context"

	"skald/events"
	"skald/projections/internal/query"
)

// Schema creates the package's table.
const Schema = `
CREATE TABLE chronicle (
	campaign TEXT NOT NULL,
	seq      INTEGER NOT NULL,
	event    BLOB NOT NULL,
	PRIMARY KEY (campaign, seq)
) STRICT;`

// Keep files an event, unless it is an action, a drawing or a scenario's text.
func Keep(ctx context.Context, db query.DB, event events.Event) error {
	switch event.Payload.(type) {
	case events.ActionRecorded, events.ActionMended, events.PictureDrawn, events.RulesPinned:
		return nil
	}
	return query.Exec(ctx, db, `INSERT INTO chronicle VALUES (?, ?, ?)`, event.Campaign, event.Seq, event.Bytes())
}

// All returns a campaign's events, oldest first.
func All(ctx context.Context, db query.DB, id events.CampaignID) ([]events.Event, error) {
	return query.Events(ctx, db, `SELECT event FROM chronicle WHERE campaign = ? ORDER BY seq`, id)
}

// Latest returns so many events from before one, or with 0 from the end, newest first.
func Latest(ctx context.Context, db query.DB, id events.CampaignID, before uint64, most int) ([]events.Event, error) {
	return query.Events(ctx, db, `SELECT event FROM chronicle WHERE campaign = ?1 AND (?2 = 0 OR seq < ?2) ORDER BY seq DESC LIMIT ?3`, id, before, most)
}
