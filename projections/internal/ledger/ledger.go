// Package ledger keeps every entry of Glory and Loot. A balance is their sum.
package ledger

import (
	"context"

	"skald/events"
	"skald/projections/internal/query"
)

// Schema creates the package's table.
const Schema = `
CREATE TABLE ledger (
	campaign TEXT NOT NULL,
	seq      INTEGER NOT NULL, -- of the event that posted it
	player   TEXT NOT NULL,
	kind     TEXT NOT NULL,
	currency TEXT NOT NULL,
	amount   INTEGER NOT NULL,
	reason   TEXT NOT NULL,
	game     TEXT NOT NULL,
	round    INTEGER NOT NULL,
	PRIMARY KEY (campaign, seq)
) STRICT, WITHOUT ROWID;`

// Post adds an entry.
func Post(ctx context.Context, db query.DB, event events.Event, e events.LedgerPosted) error {
	return query.Exec(ctx, db, `INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		event.Campaign, event.Seq, e.Player, e.Kind, e.Currency, e.Amount, e.Reason, e.Game, e.Round)
}

// Entries lists a player's entries, or with "" everyone's, oldest first.
func Entries(ctx context.Context, db query.DB, id events.CampaignID, player events.PlayerID) ([]events.LedgerPosted, error) {
	return query.All(ctx, db, func(e *events.LedgerPosted) []any {
		return []any{&e.Player, &e.Kind, &e.Currency, &e.Amount, &e.Reason, &e.Game, &e.Round}
	},
		`SELECT player, kind, currency, amount, reason, game, round FROM ledger WHERE campaign = ?1 AND ?2 IN ('', player) ORDER BY seq`, id, player)
}
