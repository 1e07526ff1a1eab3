// Package totals keeps each player's figures as the standings give them, with byes and forfeits.
package totals

import (
	"context"

	"skald/events"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector works the standings out again whenever the season moves. They must follow from the season alone.
var Projector = projector.Projector{
	Schema: `
CREATE TABLE player_totals (
	campaign TEXT NOT NULL,
	player   TEXT NOT NULL,
	glory    INTEGER NOT NULL,
	loot     INTEGER NOT NULL,
	wins     INTEGER NOT NULL,
	draws    INTEGER NOT NULL,
	losses   INTEGER NOT NULL,
	vp       INTEGER NOT NULL,
	rank     INTEGER,
	PRIMARY KEY (campaign, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
	campaign TEXT PRIMARY KEY,
	ranking  TEXT NOT NULL -- as Skald shows it
) STRICT;`,
	Handles: projector.Every,
	Project: project,
}

var table = query.Table{Name: "player_totals"}

func project(ctx context.Context, db query.DB, change projector.Change) error {
	if !change.MovesSeason() {
		return nil
	}
	standings, err := view.Standings(state.Load(change.After.Campaign, state.Parts{Season: change.After.Season}))
	if err != nil {
		return err
	}
	err = query.Exec(ctx, db, `INSERT OR REPLACE INTO standings VALUES (?, ?)`, change.Campaign, query.AsJSON(&standings))
	if err != nil {
		return err
	}
	byName := map[string]view.Standing{}
	for _, row := range standings {
		byName[row.Player] = row
	}
	if err := query.Exec(ctx, db, `DELETE FROM player_totals WHERE campaign = ?`, change.Campaign); err != nil {
		return err
	}
	for _, player := range change.After.Players {
		s := byName[player.Name] // one who dropped out with nothing on record is not ranked
		err := table.Put(ctx, db, change.Campaign, player.Name, s.Glory, s.Loot, s.Wins, s.Draws, s.Losses, s.VP, query.OrNull(s.Rank))
		if err != nil {
			return err
		}
	}
	return nil
}

// Standings returns a campaign's standings.
func Standings(ctx context.Context, db query.DB, id events.CampaignID) ([]view.Standing, error) {
	rows, err := query.First(ctx, db, func(rows *[]view.Standing) []any { return []any{query.AsJSON(rows)} },
		`SELECT ranking FROM standings WHERE campaign = ?`, id)
	return append([]view.Standing{}, rows...), err
}
