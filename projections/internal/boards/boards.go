// Package boards keeps each game's board, and its events for whatever
// looks back. Reading one game from JetStream would mean a scan of the stream.
package boards

import (
	"context"

	"skald/events"
	"skald/projections/internal/query"
)

// Schema creates the package's tables.
const Schema = `
CREATE TABLE boards (
	campaign TEXT NOT NULL,
	game     TEXT NOT NULL,
	seq      INTEGER NOT NULL, -- the game's last event that the snapshot shows
	snapshot TEXT NOT NULL,
	PRIMARY KEY (campaign, game)
) STRICT;

CREATE TABLE game_events (
	campaign TEXT NOT NULL,
	game     TEXT NOT NULL,
	seq      INTEGER NOT NULL,
	event    BLOB NOT NULL,
	PRIMARY KEY (campaign, game, seq)
) STRICT;`

// Snapshot is a game's board as one of its events left it.
type Snapshot struct {
	Seq   uint64
	State []byte
}

// Save replaces a game's snapshot.
func Save(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID, s Snapshot) error {
	return query.Exec(ctx, db, `INSERT INTO boards VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET seq = excluded.seq, snapshot = excluded.snapshot`,
		id, game, s.Seq, string(s.State))
}

// Load returns a game's snapshot, which has no State if there is no such game.
func Load(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID) (Snapshot, error) {
	return query.First(ctx, db, func(s *Snapshot) []any { return []any{&s.Seq, &s.State} },
		`SELECT seq, snapshot FROM boards WHERE campaign = ? AND game = ?`, id, game)
}

// Keep adds an event to its game.
func Keep(ctx context.Context, db query.DB, event events.Event) error {
	return query.Exec(ctx, db, `INSERT INTO game_events VALUES (?, ?, ?, ?)`, event.Campaign, event.Game(), event.Seq, event.Bytes())
}

// Events returns a game's events after the one with a sequence number.
func Events(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID, after uint64) ([]events.Event, error) {
	return query.Events(ctx, db, `SELECT event FROM game_events WHERE campaign = ? AND game = ? AND seq > ? ORDER BY seq`, id, game, after)
}
