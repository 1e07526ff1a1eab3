// Package campaigns keeps each campaign's checkpoint and state, the commands
// that it has stored, and its pinned rules.
package campaigns

import (
	"context"
	"reflect"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/query"
)

// Schema creates the package's tables.
const Schema = `
CREATE TABLE campaigns (
	id    TEXT PRIMARY KEY,
	seq   INTEGER NOT NULL, -- the checkpoint: the last event that every table has seen
	hash  TEXT NOT NULL,
	state TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE commands (
	campaign TEXT NOT NULL,
	id       TEXT NOT NULL,
	game     TEXT NOT NULL,
	PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE rules (
	campaign TEXT NOT NULL,
	hash     TEXT NOT NULL,
	texts    TEXT NOT NULL,
	PRIMARY KEY (campaign, hash)
) STRICT;`

// Row is a campaign as of its checkpoint.
type Row struct {
	Head  events.Head
	State state.Campaign
}

func (r *Row) columns() []any { return []any{&r.Head.Seq, &r.Head.Hash, query.AsJSON(&r.State)} }

// Load returns a campaign; one with no events has only its id.
func Load(ctx context.Context, db query.DB, id events.CampaignID) (Row, error) {
	row, err := query.First(ctx, db, (*Row).columns, `SELECT seq, hash, state FROM campaigns WHERE id = ?`, id)
	row.State.ID, row.State.Seq = id, row.Head.Seq
	return row, err
}

// All lists the campaigns, by id.
func All(ctx context.Context, db query.DB) ([]events.CampaignID, error) {
	return query.All(ctx, db, query.Itself[events.CampaignID], `SELECT id FROM campaigns ORDER BY id`)
}

// Save moves a campaign's checkpoint and, if that differs from before, its state.
func Save(ctx context.Context, db query.DB, before, row Row) error {
	if before.State.Seq = row.State.Seq; before.Head.Seq > 0 && reflect.DeepEqual(before.State, row.State) {
		return query.Exec(ctx, db, `UPDATE campaigns SET seq = ?, hash = ? WHERE id = ?`, row.Head.Seq, row.Head.Hash, row.State.ID)
	}
	return query.Exec(ctx, db, `INSERT OR REPLACE INTO campaigns VALUES (?, ?, ?, ?)`,
		row.State.ID, row.Head.Seq, row.Head.Hash, query.AsJSON(&row.State))
}

// NoteCommand remembers a command, and any game that it was about.
func NoteCommand(ctx context.Context, db query.DB, event events.Event) error {
	return query.Exec(ctx, db, `INSERT INTO commands VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET game = excluded.game WHERE game = ''`,
		event.Campaign, event.Command, event.Game())
}

// Command returns the game that a stored command was about.
func Command(ctx context.Context, db query.DB, id events.CampaignID, command string) (game events.GameID, stored bool, err error) {
	games, err := query.All(ctx, db, query.Itself[events.GameID], `SELECT game FROM commands WHERE campaign = ? AND id = ?`, id, command)
	if len(games) == 0 {
		return "", false, err
	}
	return games[0], true, err
}

// Pin keeps a scenario's texts.
func Pin(ctx context.Context, db query.DB, id events.CampaignID, rules events.RulesPinned) error {
	return query.Exec(ctx, db, `INSERT OR IGNORE INTO rules VALUES (?, ?, ?)`, id, rules.Hash(), query.AsJSON(&rules))
}

// Rules returns pinned texts, or nil.
func Rules(ctx context.Context, db query.DB, id events.CampaignID, hash events.Hash) (*events.RulesPinned, error) {
	return query.First(ctx, db, func(rules **events.RulesPinned) []any { return []any{query.AsJSON(rules)} },
		`SELECT texts FROM rules WHERE campaign = ? AND hash = ?`, id, hash)
}
