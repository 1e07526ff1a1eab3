package campaigns

import (
	"context"
	"fmt"

	"skald/events"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Rules keeps the texts of the scenarios that games are pinned to.
var Rules = projector.Projector{
	Schema: `
CREATE TABLE rules (
	campaign TEXT NOT NULL,
	hash     TEXT NOT NULL,
	texts    TEXT NOT NULL,
	PRIMARY KEY (campaign, hash)
) STRICT;`,
	Handles: projector.On(events.RulesPinned{}),
	Project: func(ctx context.Context, db query.DB, change projector.Change) error {
		for _, event := range change.Events {
			pinned, _ := event.Payload.(events.RulesPinned)
			err := query.Exec(ctx, db, `INSERT OR IGNORE INTO rules VALUES (?, ?, ?)`, change.Campaign, pinned.Hash(), query.AsJSON(&pinned))
			if err != nil {
				return err
			}
		}
		return nil
	},
}

// Pinned returns a scenario's texts.
func Pinned(ctx context.Context, db query.DB, id events.CampaignID, hash events.Hash) (events.RulesPinned, error) {
	pinned, err := query.First(ctx, db, func(p *events.RulesPinned) []any { return []any{query.AsJSON(p)} },
		`SELECT texts FROM rules WHERE campaign = ? AND hash = ?`, id, hash)
	if err == nil && pinned.Hash() != hash {
		err = fmt.Errorf("%w: the rules %s", query.ErrGarbled, hash)
	}
	return pinned, err
}
