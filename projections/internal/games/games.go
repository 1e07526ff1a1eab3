// Package games keeps what games are listed by: their results, their disputes and what receipts are signed for.
package games

import (
	"context"
	"reflect"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector keeps each game's result, and a row for each of its disputes.
var Projector = projector.Projector{
	Schema: `
CREATE TABLE games (
	campaign TEXT NOT NULL,
	number   INTEGER NOT NULL,
	scenario TEXT NOT NULL,
	round    INTEGER,
	counts   INTEGER NOT NULL,
	result   TEXT NOT NULL, -- as the season is loaded from it
	PRIMARY KEY (campaign, number)
) STRICT;

CREATE TABLE disputes (
	campaign TEXT NOT NULL,
	number   INTEGER NOT NULL, -- of the game
	dispute  INTEGER NOT NULL,
	open     INTEGER NOT NULL,
	PRIMARY KEY (campaign, number, dispute)
) STRICT, WITHOUT ROWID;`,
	Handles: projector.OfGames,
	Project: projector.EachGame(save),
}

var (
	games    = query.Table{Name: "games"}
	disputes = query.Table{Name: "disputes", Key: []string{"campaign", "number", "dispute"}}
)

func save(ctx context.Context, db query.DB, id events.CampaignID, game projector.Game) error {
	before, r := game.Before.Result(), game.After.Result()
	if reflect.DeepEqual(before, r) {
		return nil
	}
	if err := games.Put(ctx, db, id, state.GameNumber(r.Game), r.Scenario, query.OrNull(r.Round), r.Counts, query.AsJSON(r)); err != nil {
		return err
	}
	return disputes.Update(ctx, db, disputeRows(id, before), disputeRows(id, r))
}

func disputeRows(id events.CampaignID, r *state.Result) (rows []query.Row) {
	for dispute := 1; dispute <= r.Disputes; dispute++ {
		rows = append(rows, query.Row{id, state.GameNumber(r.Game), dispute, r.Disputed && dispute == r.Disputes})
	}
	return rows
}

// Results returns those of every game, oldest first.
func Results(ctx context.Context, db query.DB, id events.CampaignID) ([]state.Result, error) {
	return query.All(ctx, db, func(r *state.Result) []any { return []any{query.AsJSON(r)} },
		`SELECT result FROM games WHERE campaign = ? ORDER BY number`, id)
}

// Dispute names one dispute of a game.
type Dispute struct {
	Game   events.GameID
	Number int
}

// Disputes lists the open disputes, or with all the closed ones too, game by game.
func Disputes(ctx context.Context, db query.DB, id events.CampaignID, all bool, page query.Page) ([]Dispute, int, error) {
	return query.Paged(ctx, db, page, func(d *Dispute) []any { return []any{&d.Game, &d.Number} },
		`'g' || number, dispute`, `FROM disputes WHERE campaign = ? AND (open OR ?)`, `number, dispute`, id, all)
}
