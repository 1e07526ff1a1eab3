package projections

import (
	"reflect"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/boards"
	"skald/projections/internal/scores"
	"skald/projections/internal/standings"
)

// snapshotEvery spares most actions the writing of a whole board. Whoever loads the game folds the rest.
const snapshotEvery = 16

// changedGame is a game that a transaction folds, and what its rows held before.
type changedGame struct {
	*campaign.Game
	savedListing campaign.Listing
	savedScore   []*events.ScoreLine
	savedParts   []campaign.Part

	snapshot    *campaign.Game // if one is due
	snapshotSeq uint64
}

func change(game *campaign.Game) *changedGame {
	return &changedGame{Game: game, savedListing: game.Listing(), savedScore: game.Score(), savedParts: game.Parts()}
}

// fold lets the event alone say when a snapshot is due, so that the rows are the same however the events were batched.
func (g *changedGame) fold(event events.Event) error {
	if err := g.Fold(event); err != nil {
		return err
	}
	if action, ok := event.Payload.(events.ActionRecorded); !ok || action.Undoes != 0 || action.Number%snapshotEvery == 0 {
		g.snapshot, g.snapshotSeq = g.Fork(nil), event.Seq
	}
	return nil
}

func (p *projection) saveGame(game *changedGame) error {
	listing := game.Listing()
	if err := boards.List(p.ctx, p.db, p.id(), game.savedListing, listing); err != nil {
		return err
	}
	if game.snapshot != nil {
		state, err := game.snapshot.Snapshot()
		if err != nil {
			return err
		}
		if err := boards.Save(p.ctx, p.db, p.id(), listing.ID, boards.Snapshot{Seq: game.snapshotSeq, State: state}); err != nil {
			return err
		}
	}
	if err := scores.Save(p.ctx, p.db, p.id(), listing.ID, game.savedScore, game.Score()); err != nil {
		return err
	}
	parts := game.Parts()
	if reflect.DeepEqual(parts, game.savedParts) {
		return nil
	}
	p.sums.Add(-1, campaign.SumsOfGame(game.savedParts)...)
	p.sums.Add(1, campaign.SumsOfGame(parts)...)
	return standings.Save(p.ctx, p.db, p.id(), listing.ID, parts)
}
