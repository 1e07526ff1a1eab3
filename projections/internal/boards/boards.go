// Package boards keeps each game's current board, and its events for whatever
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
CREATE TABLE boards (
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
	snapshot  TEXT NOT NULL,
	PRIMARY KEY (campaign, game)
) STRICT;
CREATE INDEX boards_unconfirmed ON boards (campaign) WHERE NOT confirmed AND NOT void;
CREATE INDEX boards_disputed ON boards (campaign) WHERE disputes > 0;
CREATE INDEX boards_by_import ON boards (campaign, round, import);
CREATE INDEX boards_by_digest ON boards (campaign, round, digest);
CREATE INDEX boards_by_totals ON boards (campaign, round, totals);

CREATE TABLE game_events (
	campaign TEXT NOT NULL,
	game     TEXT NOT NULL,
	seq      INTEGER NOT NULL,
	event    BLOB NOT NULL,
	PRIMARY KEY (campaign, game, seq)
) STRICT;`

// Save writes a game's board.
func Save(ctx context.Context, db query.DB, id events.CampaignID, l campaign.Listing, snapshot []byte) error {
	return query.Exec(ctx, db, `
		INSERT INTO boards (campaign, game, round, confirmed, void, disputed, disputes, import, digest, totals, snapshot)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (campaign, game) DO UPDATE SET
			round = excluded.round, confirmed = excluded.confirmed, void = excluded.void, disputed = excluded.disputed, disputes = excluded.disputes,
			digest = excluded.digest, totals = excluded.totals, snapshot = excluded.snapshot`,
		id, l.ID, l.Round, l.Confirmed, l.Void, l.Disputed, l.Disputes, l.Import, l.Digest, l.Totals, string(snapshot))
}

// Snapshot returns a game's board, or nil.
func Snapshot(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID) ([]byte, error) {
	return query.First(ctx, db, query.Itself[[]byte], `SELECT snapshot FROM boards WHERE campaign = ? AND game = ?`, id, game)
}

// All lists a campaign's games, oldest first.
func All(ctx context.Context, db query.DB, id events.CampaignID) ([]events.GameID, error) {
	return query.All(ctx, db, query.Itself[events.GameID], `SELECT game FROM boards WHERE campaign = ? ORDER BY position`, id)
}

// Unconfirmed lists the games that are neither confirmed nor void, oldest first.
func Unconfirmed(ctx context.Context, db query.DB, id events.CampaignID) ([]events.GameID, error) {
	return query.All(ctx, db, query.Itself[events.GameID], `SELECT game FROM boards INDEXED BY boards_unconfirmed WHERE campaign = ? AND NOT confirmed AND NOT void ORDER BY position`, id)
}

// Disputed lists the games with an open dispute, or with ever those that have had one, oldest first.
func Disputed(ctx context.Context, db query.DB, id events.CampaignID, ever bool) ([]events.GameID, error) {
	return query.All(ctx, db, query.Itself[events.GameID],
		`SELECT game FROM boards INDEXED BY boards_disputed WHERE campaign = ? AND disputes > 0 AND (disputed OR ?) ORDER BY position`, id, ever)
}

// Alike finds games of the same round with the same actions, and with the same totals.
func Alike(ctx context.Context, db query.DB, id events.CampaignID, l campaign.Listing) (sameActions, sameTotals events.GameID, err error) {
	first := func(column string) string {
		return `(SELECT game FROM boards WHERE campaign = ?1 AND round = ?2 AND NOT void AND ` + column + ` ORDER BY position LIMIT 1)`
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

// Events returns a game's events, each checked against its hash.
func Events(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID) ([]events.Event, error) {
	stored, err := query.All(ctx, db, query.Itself[[]byte], `SELECT event FROM game_events WHERE campaign = ? AND game = ? ORDER BY seq`, id, game)
	all := make([]events.Event, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		all[i], err = events.Decode(stored[i])
	}
	return all, err
}
