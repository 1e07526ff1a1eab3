// Package boards keeps each game's board as it stands: whole for Skald to load, and piece by piece for users.
package boards

import (
	"cmp"
	"context"
	"fmt"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector writes a board once, however many of its events a change holds.
var Projector = projector.Projector{
	Schema: `
CREATE TABLE boards (
	campaign TEXT NOT NULL,
	game     TEXT NOT NULL,
	snapshot BLOB NOT NULL,
	PRIMARY KEY (campaign, game)
) STRICT;

-- A piece or a place may be one player's own, and is then called by that player's name and its own.
CREATE TABLE pieces (
	campaign TEXT NOT NULL,
	game     TEXT NOT NULL,
	piece_of TEXT NOT NULL,
	piece    TEXT NOT NULL,
	owner    TEXT,
	status   TEXT NOT NULL,
	place_of TEXT,
	place    TEXT,
	models   INTEGER,
	wounds   INTEGER NOT NULL,
	PRIMARY KEY (campaign, game, piece_of, piece)
) STRICT, WITHOUT ROWID;

CREATE VIEW board_pieces AS
SELECT p.campaign, p.game, coalesce(piece_of.name || ':', '') || p.piece AS piece, owner.name AS owner, p.status,
	coalesce(place_of.name || ':', '') || p.place AS place, p.models, p.wounds
FROM pieces p
LEFT JOIN players piece_of ON (piece_of.campaign, piece_of.id) = (p.campaign, p.piece_of)
LEFT JOIN players owner ON (owner.campaign, owner.id) = (p.campaign, p.owner)
LEFT JOIN players place_of ON (place_of.campaign, place_of.id) = (p.campaign, p.place_of);`,
	Handles: projector.OfGames,
	Project: projector.EachGame(save),
}

var pieces = query.Table{Name: "pieces", Key: []string{"campaign", "game", "piece_of", "piece"}}

func save(ctx context.Context, db query.DB, id events.CampaignID, game projector.Game) error {
	snapshot, err := game.After.Snapshot()
	if err != nil {
		return err
	}
	err = query.Exec(ctx, db, `INSERT INTO boards VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET snapshot = excluded.snapshot`,
		id, game.After.Opened.Game, query.Pack(snapshot))
	if err != nil {
		return err
	}
	return pieces.Update(ctx, db, pieceRows(id, game.Before), pieceRows(id, game.After))
}

func pieceRows(id events.CampaignID, game *state.Game) (rows []query.Row) {
	for _, p := range game.History.Board.Pieces {
		pieceOf, piece := p.ID.Split()
		placeOf, place := p.Place.Split()
		var models any
		if !p.Marker {
			models = p.Models()
		}
		rows = append(rows, query.Row{
			id, game.Opened.Game, pieceOf, piece, query.OrNull(cmp.Or(p.Owner, pieceOf)), p.Status,
			query.OrNull(placeOf), query.OrNull(place), models, p.Wounds.Value,
		})
	}
	return rows
}

// Load returns a game's snapshot.
func Load(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID) ([]byte, error) {
	packed, err := query.First(ctx, db, query.Itself[[]byte], `SELECT snapshot FROM boards WHERE campaign = ? AND game = ?`, id, game)
	if err != nil {
		return nil, err
	}
	if packed == nil {
		return nil, fmt.Errorf("%w: game %s has no board", query.ErrGarbled, game)
	}
	return query.Unpack(packed)
}
