// Package chronicle keeps what happens between games, by topic: the rounds, the
// teams, each roster. A command folds only the topics that it needs.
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
	topic    TEXT NOT NULL,
	event    BLOB NOT NULL,
	PRIMARY KEY (campaign, seq)
) STRICT;
CREATE INDEX chronicle_by_topic ON chronicle (campaign, topic, seq);`

// Keep files an event.
func Keep(ctx context.Context, db query.DB, topic string, event events.Event) error {
	return query.Exec(ctx, db, `INSERT INTO chronicle VALUES (?, ?, ?, ?)`, event.Campaign, event.Seq, topic, event.Bytes())
}

// Topic returns a topic's events, oldest first.
func Topic(ctx context.Context, db query.DB, id events.CampaignID, topic string) ([]events.Event, error) {
	return query.Events(ctx, db, `SELECT event FROM chronicle WHERE campaign = ? AND topic = ? ORDER BY seq`, id, topic)
}

// Latest returns so many events of any topic from before one, or with 0 from the end, newest first.
func Latest(ctx context.Context, db query.DB, id events.CampaignID, before uint64, most int) ([]events.Event, error) {
	return query.Events(ctx, db, `SELECT event FROM chronicle WHERE campaign = ?1 AND (?2 = 0 OR seq < ?2) ORDER BY seq DESC LIMIT ?3`, id, before, most)
}
