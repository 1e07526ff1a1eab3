// Package standings keeps how each game that counts went for each player.
package standings

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/query"
)

// Schema creates the package's table.
const Schema = `
CREATE TABLE results (
	campaign TEXT NOT NULL,
	game     TEXT NOT NULL,
	player   TEXT NOT NULL,
	won      INTEGER NOT NULL,
	drew     INTEGER NOT NULL,
	vp       INTEGER NOT NULL,
	PRIMARY KEY (campaign, game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (campaign, player, won, drew, vp);`

// Save replaces what a game adds to the standings.
func Save(ctx context.Context, db query.DB, id events.CampaignID, l campaign.Listing) error {
	err := query.Exec(ctx, db, `DELETE FROM results WHERE campaign = ? AND game = ?`, id, l.ID)
	for i := 0; i < len(l.Results) && err == nil; i++ {
		r := l.Results[i]
		err = query.Exec(ctx, db, `INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)`, id, l.ID, r.Player, r.Won, r.Drew, r.VP)
	}
	return err
}

// Records adds up each player's wins, draws, losses and VP.
func Records(ctx context.Context, db query.DB, id events.CampaignID) (map[events.PlayerID]campaign.Standing, error) {
	rows, err := query.All(ctx, db, func(s *campaign.Standing) []any { return []any{&s.Player, &s.Wins, &s.Draws, &s.Losses, &s.VP} },
		`SELECT player, sum(won), sum(drew), count(*) - sum(won) - sum(drew), sum(vp) FROM results WHERE campaign = ? GROUP BY player`, id)
	records := make(map[events.PlayerID]campaign.Standing, len(rows))
	for _, row := range rows {
		records[events.PlayerID(row.Player)] = row
	}
	return records, err
}
