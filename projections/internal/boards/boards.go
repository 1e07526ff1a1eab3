// Package boards keeps the list of games, each one's board, and its events for whatever
// looks back. Reading one game from JetStream would mean a scan of the stream.
package boards

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/query"
)

// Schema creates the package's tables.
const Schema = `
CREATE TABLE games (
	campaign  TEXT NOT NULL,
	game      TEXT NOT NULL,
	position  INTEGER NOT NULL AS (CAST(substr(game, 2) AS INTEGER)), -- oldest first
	round     INTEGER NOT NULL,
	confirmed INTEGER NOT NULL,
	void      INTEGER NOT NULL,
	disputed  INTEGER NOT NULL,
	disputes  INTEGER NOT NULL,
	import    TEXT NOT NULL,
	digest    TEXT NOT NULL,
	totals    TEXT NOT NULL,
	PRIMARY KEY (campaign, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX games_unconfirmed ON games (campaign) WHERE NOT confirmed AND NOT void;
CREATE INDEX games_disputed ON games (campaign) WHERE disputes > 0;
CREATE INDEX games_by_import ON games (campaign, round, import);
CREATE INDEX games_by_digest ON games (campaign, round, digest);
CREATE INDEX games_by_totals ON games (campaign, round, totals);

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

// List writes what a game is found by. Most actions change only the digest, and so leave the other indexes alone.
func List(ctx context.Context, db query.DB, id events.CampaignID, before, l campaign.Listing) error {
	if before.Digest = l.Digest; before == l {
		return query.Exec(ctx, db, `UPDATE games SET digest = ? WHERE campaign = ? AND game = ?`, l.Digest, id, l.ID)
	}
	return query.Exec(ctx, db, `INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		id, l.ID, l.Round, l.Confirmed, l.Void, l.Disputed, l.Disputes, l.Import, l.Digest, l.Totals)
}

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

// All lists a campaign's games, oldest first.
func All(ctx context.Context, db query.DB, id events.CampaignID) ([]events.GameID, error) {
	return query.All(ctx, db, query.Itself[events.GameID], `SELECT game FROM games WHERE campaign = ? ORDER BY position`, id)
}

// Unconfirmed lists the games that are neither confirmed nor void, oldest first.
func Unconfirmed(ctx context.Context, db query.DB, id events.CampaignID) ([]events.GameID, error) {
	return query.All(ctx, db, query.Itself[events.GameID], `SELECT game FROM games INDEXED BY games_unconfirmed WHERE campaign = ? AND NOT confirmed AND NOT void ORDER BY position`, id)
}

// Disputed lists the games with an open dispute, or with ever those that have had one, oldest first.
func Disputed(ctx context.Context, db query.DB, id events.CampaignID, ever bool) ([]events.GameID, error) {
	return query.All(ctx, db, query.Itself[events.GameID],
		`SELECT game FROM games INDEXED BY games_disputed WHERE campaign = ? AND disputes > 0 AND (disputed OR ?) ORDER BY position`, id, ever)
}

// Alike finds games of the same round with the same actions, and with the same totals.
func Alike(ctx context.Context, db query.DB, id events.CampaignID, l campaign.Listing) (sameActions, sameTotals events.GameID, err error) {
	first := func(column string) string {
		return `(SELECT game FROM games WHERE campaign = ?1 AND round = ?2 AND NOT void AND ` + column + ` ORDER BY position LIMIT 1)`
	}
	found, err := query.First(ctx, db, func(g *[2]events.GameID) []any { return []any{&g[0], &g[1]} },
		`SELECT coalesce(`+first(`import = nullif(?3, '')`)+`, `+first(`digest = nullif(?4, '')`)+`, ''), coalesce(`+first(`totals = nullif(?5, '')`)+`, '')`,
		id, l.Round, l.Import, l.Digest, l.Totals)
	return found[0], found[1], err
}

// Keep adds an event to its game.
func Keep(ctx context.Context, db query.DB, event events.Event) error {
	return query.Exec(ctx, db, `INSERT INTO game_events VALUES (?, ?, ?, ?)`, event.Campaign, event.Game(), event.Seq, event.Bytes())
}

// Events returns a game's events after the one with a sequence number.
func Events(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID, after uint64) ([]events.Event, error) {
	return query.Events(ctx, db, `SELECT event FROM game_events WHERE campaign = ? AND game = ? AND seq > ? ORDER BY seq`, id, game, after)
}
