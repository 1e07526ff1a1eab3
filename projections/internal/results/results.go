// Package results keeps each game's result.
package results

import (
	"context"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/query"
)

// Schema creates the package's table.
const Schema = `
CREATE TABLE results (
	campaign TEXT NOT NULL,
	number   INTEGER NOT NULL,
	result   TEXT NOT NULL,
	PRIMARY KEY (campaign, number)
) STRICT;`

// Save replaces a game's result.
func Save(ctx context.Context, db query.DB, id events.CampaignID, result *state.Result) error {
	return query.Exec(ctx, db, `INSERT OR REPLACE INTO results VALUES (?, ?, ?)`, id, state.GameNumber(result.Game), query.AsJSON(result))
}

// All returns those of every game, oldest first.
func All(ctx context.Context, db query.DB, id events.CampaignID) ([]state.Result, error) {
	return query.All(ctx, db, func(r *state.Result) []any { return []any{query.AsJSON(r)} },
		`SELECT result FROM results WHERE campaign = ? ORDER BY number`, id)
}
