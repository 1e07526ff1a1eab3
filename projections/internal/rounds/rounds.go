// Package rounds keeps each round, and who sits where in it.
package rounds

import (
	"slices"

	"skald/internal/state"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector mirrors the rounds.
var Projector = projector.Projector{
	Schema: `
CREATE TABLE rounds (
	campaign TEXT NOT NULL,
	round    INTEGER NOT NULL,
	method   TEXT NOT NULL,
	closed   INTEGER NOT NULL,
	PRIMARY KEY (campaign, round)
) STRICT, WITHOUT ROWID;`,
	Handles: state.BetweenGames,
	Project: projector.Mirror(query.Table{Name: "rounds", Key: []string{"campaign", "round"}}, roundRows),
}

// Seats mirrors their tables and byes.
var Seats = projector.Projector{
	Schema: `
CREATE TABLE round_seats (
	campaign  TEXT NOT NULL,
	round     INTEGER NOT NULL,
	at_table  INTEGER NOT NULL, -- 0 for a bye
	player    TEXT NOT NULL,
	forfeited INTEGER NOT NULL,
	PRIMARY KEY (campaign, round, at_table, player)
) STRICT, WITHOUT ROWID;`,
	Handles: state.BetweenGames,
	Project: projector.Mirror(query.Table{Name: "round_seats", Key: []string{"campaign", "round", "at_table", "player"}}, seatRows),
}

func roundRows(s projector.State) (rows []query.Row) {
	for _, r := range s.Season.Rounds {
		rows = append(rows, query.Row{s.ID, r.Round, r.Method, r.Closed})
	}
	return rows
}

func seatRows(s projector.State) (rows []query.Row) {
	for _, r := range s.Season.Rounds {
		for _, player := range r.Byes {
			rows = append(rows, query.Row{s.ID, r.Round, 0, player, false})
		}
		for i, table := range r.Tables {
			for _, seat := range table {
				rows = append(rows, query.Row{s.ID, r.Round, i + 1, seat.Player, slices.Contains(r.Forfeits[i+1], seat.Player)})
			}
		}
	}
	return rows
}
