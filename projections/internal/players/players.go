// Package players keeps each campaign's players. Other tables hold their ids, and views add the names from here.
package players

import (
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector mirrors the players.
var Projector = projector.Projector{
	Schema: `
CREATE TABLE players (
	campaign  TEXT NOT NULL,
	id        TEXT NOT NULL,
	name      TEXT NOT NULL,
	team      TEXT,
	dropped   INTEGER NOT NULL,
	organiser INTEGER NOT NULL,
	PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;`,
	Handles: projector.OfSeason,
	Project: projector.Mirror(query.Table{Name: "players", Key: []string{"campaign", "id"}}, rows),
}

func rows(s projector.State) (rows []query.Row) {
	for _, p := range s.Players {
		rows = append(rows, query.Row{s.ID, p.ID, p.Name, query.OrNull(p.Team), p.Dropped, p.Organiser})
	}
	return rows
}
