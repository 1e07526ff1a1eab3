// Package sums keeps the figures of the standings added up.
package sums

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/query"
)

// Schema creates the package's table. A sum of zero has no row, so that the
// table is the same however the events were batched.
const Schema = `
CREATE TABLE sums (
	campaign TEXT NOT NULL,
	against  TEXT NOT NULL,
	player   TEXT NOT NULL,
	figure   TEXT NOT NULL,
	amount   INTEGER NOT NULL,
	PRIMARY KEY (campaign, against, player, figure)
) STRICT, WITHOUT ROWID;`

// Changes gathers what one transaction adds. Its keys have no amount.
type Changes map[campaign.Sum]int

// Add adds sums so many times; -1 takes them away.
func (c Changes) Add(times int, sums ...campaign.Sum) {
	for _, sum := range sums {
		amount := sum.Amount
		sum.Amount = 0
		c[sum] += times * amount
	}
}

// Save applies the changes.
func (c Changes) Save(ctx context.Context, db query.DB, id events.CampaignID) error {
	for sum, change := range c {
		if change == 0 {
			continue
		}
		key := []any{id, sum.Against, sum.Player, sum.Figure}
		total, err := query.First(ctx, db, query.Itself[int],
			`INSERT INTO sums VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount RETURNING amount`, append(key, change)...)
		if err == nil && total == 0 {
			err = query.Exec(ctx, db, `DELETE FROM sums WHERE campaign = ? AND against = ? AND player = ? AND figure = ?`, key...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Load returns a campaign's sums, with or without those that are kept for each opponent.
func Load(ctx context.Context, db query.DB, id events.CampaignID, byOpponent bool) ([]campaign.Sum, error) {
	statement := `SELECT against, player, figure, amount FROM sums WHERE campaign = ?`
	if !byOpponent {
		statement += ` AND against = ''`
	}
	return query.All(ctx, db, func(s *campaign.Sum) []any { return []any{&s.Against, &s.Player, &s.Figure, &s.Amount} }, statement, id)
}
