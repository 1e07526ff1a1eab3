package projections

import (
	"reflect"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/boards"
	"skald/projections/internal/results"
	"skald/projections/internal/scores"
)

// snapshotEvery spares most actions the writing of a whole board. Whoever loads the game folds the rest.
const snapshotEvery = 16

// changedGame is a game that a transaction folds, and what its rows held before.
type changedGame struct {
	*state.Game
	savedScore  []*events.ScoreLine
	savedResult *state.Result

	snapshot    *state.Game // if one is due
	snapshotSeq uint64
}

// noteSnapshot lets the event alone say when a snapshot is due, so that the rows are the same however the events were batched.
func (g *changedGame) noteSnapshot(event events.Event) {
	if action, ok := event.Payload.(events.ActionRecorded); !ok || action.Undoes != 0 || action.Number%snapshotEvery == 0 {
		g.snapshot, g.snapshotSeq = g.Fork(nil), event.Seq
	}
}

// saveGame reports whether the game's result has changed.
func (p *projection) saveGame(game *changedGame) (bool, error) {
	id := game.Opened.Game
	if game.snapshot != nil {
		snapshot, err := game.snapshot.Snapshot()
		if err != nil {
			return false, err
		}
		if err := boards.Save(p.ctx, p.db, p.ID, id, boards.Snapshot{Seq: game.snapshotSeq, State: snapshot}); err != nil {
			return false, err
		}
	}
	if err := scores.Save(p.ctx, p.db, p.ID, id, game.savedScore, game.Score()); err != nil {
		return false, err
	}
	result := game.Result()
	if reflect.DeepEqual(result, game.savedResult) {
		return false, nil
	}
	return true, results.Save(p.ctx, p.db, p.ID, result)
}
