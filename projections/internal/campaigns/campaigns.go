// Package campaigns keeps each campaign's checkpoint and state, the commands
// that it has stored, and its pinned rules.
package campaigns

import (
	"context"
	"reflect"

	"skald/events"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Checkpoint moves a campaign's head and, if that differs from before, its state.
var Checkpoint = projector.Projector{
	Schema: `
CREATE TABLE campaigns (
	id    TEXT PRIMARY KEY,
	seq   INTEGER NOT NULL, -- the last event that every table has seen
	hash  TEXT NOT NULL,
	state TEXT NOT NULL
) STRICT, WITHOUT ROWID;`,
	Handles: projector.Every,
	Project: func(ctx context.Context, db query.DB, change projector.Change) error {
		before, after, head := change.Before.Campaign, change.After.Campaign, change.After.Head
		before.Seq = after.Seq
		if change.Before.Head.Seq > 0 && reflect.DeepEqual(before, after) {
			return query.Exec(ctx, db, `UPDATE campaigns SET seq = ?, hash = ? WHERE id = ?`, head.Seq, head.Hash, after.ID)
		}
		return query.Exec(ctx, db, `INSERT OR REPLACE INTO campaigns VALUES (?, ?, ?, ?)`, after.ID, head.Seq, head.Hash, query.AsJSON(&after))
	},
}

// Load returns a campaign without its season. One with no events has only its id.
func Load(ctx context.Context, db query.DB, id events.CampaignID) (projector.State, error) {
	columns := func(s *projector.State) []any { return []any{&s.Head.Seq, &s.Head.Hash, query.AsJSON(&s.Campaign)} }
	s, err := query.First(ctx, db, columns, `SELECT seq, hash, state FROM campaigns WHERE id = ?`, id)
	s.ID, s.Seq = id, s.Head.Seq
	return s, err
}

// All lists the campaigns, by id.
func All(ctx context.Context, db query.DB) ([]events.CampaignID, error) {
	return query.All(ctx, db, query.Itself[events.CampaignID], `SELECT id FROM campaigns ORDER BY id`)
}
