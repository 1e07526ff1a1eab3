// Package standings keeps each player's part in each game that is not friendly.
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
	seat     INTEGER NOT NULL,
	player   TEXT NOT NULL,
	team     TEXT NOT NULL,
	round    INTEGER NOT NULL,
	at_table INTEGER NOT NULL,
	counts   INTEGER NOT NULL,
	void     INTEGER NOT NULL,
	disputed INTEGER NOT NULL,
	won      INTEGER NOT NULL,
	drew     INTEGER NOT NULL,
	vp       INTEGER NOT NULL,
	cp       INTEGER NOT NULL,
	units    TEXT NOT NULL,
	PRIMARY KEY (campaign, game, seat)
) STRICT, WITHOUT ROWID;`

// Save replaces a game's parts.
func Save(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID, parts []campaign.Part) error {
	err := query.Exec(ctx, db, `DELETE FROM results WHERE campaign = ? AND game = ?`, id, game)
	for i := 0; i < len(parts) && err == nil; i++ {
		p := &parts[i]
		err = query.Exec(ctx, db, `INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			id, game, i, p.Player, p.Team, p.Round, p.Table, p.Counts, p.Void, p.Disputed, p.Won, p.Drew, p.VP, p.CP, query.AsJSON(&p.Units))
	}
	return err
}

// Parts returns those of every game, each game's together.
func Parts(ctx context.Context, db query.DB, id events.CampaignID) ([]campaign.Part, error) {
	return query.All(ctx, db, func(p *campaign.Part) []any {
		return []any{&p.Game, &p.Player, &p.Team, &p.Round, &p.Table, &p.Counts, &p.Void, &p.Disputed, &p.Won, &p.Drew, &p.VP, &p.CP, query.AsJSON(&p.Units)}
	}, `SELECT game, player, team, round, at_table, counts, void, disputed, won, drew, vp, cp, units FROM results WHERE campaign = ? ORDER BY game, seat`, id)
}
