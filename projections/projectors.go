package projections

import (
	"context"
	"fmt"

	"skald/events"
	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/games"
	"skald/projections/internal/journal"
	"skald/projections/internal/ledger"
	"skald/projections/internal/players"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
	"skald/projections/internal/rosters"
	"skald/projections/internal/rounds"
	"skald/projections/internal/scores"
	"skald/projections/internal/totals"
)

// version must be raised whenever a table, a snapshot or a fold changes.
const version = 12

// projectors keep every table. None reads another's, so their order is free.
var projectors = []projector.Projector{
	campaigns.Checkpoint, campaigns.Commands, campaigns.Rules,
	journal.Games, journal.Season,
	players.Projector, rounds.Projector, rounds.Seats, rosters.Projector,
	games.Projector, games.Milestones, boards.Projector, scores.Projector,
	ledger.Projector, totals.Projector,
}

func schema() (all string) {
	for _, p := range projectors {
		all += p.Schema
	}
	return all
}

func project(ctx context.Context, db query.DB, change projector.Change) error {
	handled := make([]events.Event, 0, len(change.Events))
	for _, p := range projectors {
		own := change
		own.Events = handled
		for _, event := range change.Events {
			if p.Handles(event) {
				own.Events = append(own.Events, event)
			}
		}
		if len(own.Events) == 0 {
			continue
		}
		if err := p.Project(ctx, db, own); err != nil {
			return fmt.Errorf("project campaign %s up to event %d: %w", change.Campaign, change.After.Head.Seq, err)
		}
	}
	return nil
}
