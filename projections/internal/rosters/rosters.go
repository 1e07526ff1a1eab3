// Package rosters keeps the units of each player's roster.
package rosters

import (
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector mirrors the rosters.
var Projector = projector.Projector{
	Schema: `
CREATE TABLE roster_units (
	campaign TEXT NOT NULL,
	player   TEXT NOT NULL,
	unit     TEXT NOT NULL,
	name     TEXT,
	type     TEXT,
	models   INTEGER NOT NULL,
	cost     INTEGER NOT NULL, -- in hundredths
	PRIMARY KEY (campaign, player, unit)
) STRICT, WITHOUT ROWID;`,
	Handles: projector.OfSeason,
	Project: projector.Mirror(query.Table{Name: "roster_units", Key: []string{"campaign", "player", "unit"}}, rows),
}

func rows(s projector.State) (rows []query.Row) {
	for _, player := range s.Players {
		for _, u := range s.Season.Roster(player.ID).Units {
			rows = append(rows, query.Row{s.ID, player.ID, u.ID, query.OrNull(u.Name), query.OrNull(u.Type), u.Models, u.Cost})
		}
	}
	return rows
}
