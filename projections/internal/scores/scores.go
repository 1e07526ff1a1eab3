// Package scores keeps each game's score lines, with the actions behind each.
package scores

import (
	"context"
	"reflect"

	"skald/events"
	"skald/projections/internal/query"
)

// Schema creates the package's table.
const Schema = `
CREATE TABLE score_lines (
	campaign TEXT NOT NULL,
	game     TEXT NOT NULL,
	position INTEGER NOT NULL,
	player   TEXT NOT NULL,
	key      TEXT NOT NULL,
	rule     TEXT NOT NULL,
	points   INTEGER NOT NULL,
	control  INTEGER NOT NULL,
	banked   INTEGER NOT NULL,
	actions  TEXT NOT NULL,
	PRIMARY KEY (campaign, game, position)
) STRICT, WITHOUT ROWID;`

// Save writes those of a game's lines that differ from before.
func Save(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID, before, lines []*events.ScoreLine) (err error) {
	if len(lines) < len(before) {
		err = query.Exec(ctx, db, `DELETE FROM score_lines WHERE campaign = ? AND game = ? AND position >= ?`, id, game, len(lines))
	}
	for i := 0; i < len(lines) && err == nil; i++ {
		if l := lines[i]; i >= len(before) || !reflect.DeepEqual(l, before[i]) {
			actions := append([]int{}, l.Actions...) // none is nil once decoded, and may be empty when just decided
			err = query.Exec(ctx, db, `INSERT OR REPLACE INTO score_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				id, game, i, l.Player, l.Key, l.Rule, l.Points, l.Control, l.Banked, query.AsJSON(&actions))
		}
	}
	return err
}

// Load returns a game's lines, in the order in which they were scored.
func Load(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID) ([]*events.ScoreLine, error) {
	return query.All(ctx, db, func(row **events.ScoreLine) []any {
		l := &events.ScoreLine{}
		*row = l
		return []any{&l.Player, &l.Key, &l.Rule, &l.Points, &l.Control, &l.Banked, query.AsJSON(&l.Actions)}
	}, `SELECT player, key, rule, points, control, banked, actions FROM score_lines WHERE campaign = ? AND game = ? ORDER BY position`, id, game)
}
