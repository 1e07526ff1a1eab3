// Package scores keeps each game's score: its lines, with the actions behind each, and every player's total.
package scores

import (
	"context"
	"reflect"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/state"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector writes the lines and totals that differ from before.
var Projector = projector.Projector{
	Schema: `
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
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
	campaign TEXT NOT NULL,
	player   TEXT NOT NULL,
	number   INTEGER NOT NULL, -- of the game
	vp       INTEGER NOT NULL,
	cp       INTEGER NOT NULL,
	outcome  TEXT,
	PRIMARY KEY (campaign, player, number)
) STRICT, WITHOUT ROWID;

CREATE VIEW game_scores AS
SELECT s.campaign, 'g' || s.number AS game, g.scenario, g.round, p.name AS player, s.vp, s.cp, s.outcome, g.counts
FROM seats s
JOIN games g USING (campaign, number)
JOIN players p ON (p.campaign, p.id) = (s.campaign, s.player);`,
	Handles: projector.OfGames,
	Project: projector.EachGame(func(ctx context.Context, db query.DB, id events.CampaignID, game projector.Game) error {
		if err := saveLines(ctx, db, id, game); err != nil {
			return err
		}
		return seats.Update(ctx, db, seatRows(id, game.Before), seatRows(id, game.After))
	}),
}

var (
	lines = query.Table{Name: "score_lines"}
	seats = query.Table{Name: "seats", Key: []string{"campaign", "player", "number"}}
)

func saveLines(ctx context.Context, db query.DB, id events.CampaignID, g projector.Game) error {
	game, before, after := g.After.Opened.Game, g.Before.Score(), g.After.Score()
	for i, l := range after {
		if i < len(before) && reflect.DeepEqual(l, before[i]) {
			continue
		}
		actions := append([]int{}, l.Actions...) // none is nil once decoded, and may be empty when just decided
		if err := lines.Put(ctx, db, id, game, i, l.Player, l.Key, l.Rule, l.Points, l.Control, l.Banked, query.AsJSON(&actions)); err != nil {
			return err
		}
	}
	if len(after) >= len(before) {
		return nil
	}
	return query.Exec(ctx, db, `DELETE FROM score_lines WHERE campaign = ? AND game = ? AND position >= ?`, id, game, len(after))
}

func seatRows(id events.CampaignID, game *state.Game) (rows []query.Row) {
	b := &game.History.Board
	for _, player := range b.Players() {
		vp, cp := b.Points(player)
		rows = append(rows, query.Row{id, player, state.GameNumber(game.Opened.Game), vp, cp, query.OrNull(outcomeOf(game, player))})
	}
	return rows
}

func outcomeOf(game *state.Game, player events.PlayerID) string {
	switch outcome := game.History.Board.Outcome; {
	case outcome == nil || game.Void:
		return ""
	case board.Won(outcome, player):
		return "win"
	case slices.Contains(outcome.Drawn, player):
		return "draw"
	}
	return "loss"
}

// Load returns a game's lines, in the order in which they were scored.
func Load(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID) ([]*events.ScoreLine, error) {
	return query.All(ctx, db, func(row **events.ScoreLine) []any {
		l := &events.ScoreLine{}
		*row = l
		return []any{&l.Player, &l.Key, &l.Rule, &l.Points, &l.Control, &l.Banked, query.AsJSON(&l.Actions)}
	}, `SELECT player, key, rule, points, control, banked, actions FROM score_lines
		WHERE campaign = ? AND game = ? ORDER BY position`, id, game)
}

// GamesOf lists the numbers of a player's games, oldest first.
func GamesOf(ctx context.Context, db query.DB, id events.CampaignID, player events.PlayerID, page query.Page) ([]int, int, error) {
	return query.Paged(ctx, db, page, query.Itself[int], `number`, `FROM seats WHERE campaign = ? AND player = ?`, `number`, id, player)
}
