package projections

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"iter"
	"maps"
	"slices"
	"time"

	"skald/events"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

const (
	// saveDelay is how long rows may lag, so that one transaction takes many actions and none waits for it.
	saveDelay = 200 * time.Millisecond
	// retryDelay is the rest after a save that failed.
	retryDelay = time.Second
)

// Keep shows folded events to every later reader. Their rows are written soon, or as soon as a reader needs them.
func (v *Views) Keep(folded Folded) {
	if len(folded.change.Events) == 0 {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.kept[folded.ID] = folded.kept
	v.unsaved = append(v.unsaved, folded.change)
	if len(v.unsaved) == 1 {
		v.saveLater(saveDelay)
	}
}

// saveLater is called with mu held.
func (v *Views) saveLater(delay time.Duration) {
	if v.timer == nil {
		v.timer = time.AfterFunc(delay, func() { _ = v.Save(context.Background()) }) // Failure tells
	}
	v.timer.Reset(delay)
}

// Failure returns why the last save failed, or nil. Its events are still shown, and their rows still due.
func (v *Views) Failure() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.failure
}

// Save writes the rows of all that has been kept. Rows and checkpoints move together, so a crash is harmless.
func (v *Views) Save(ctx context.Context) error {
	v.saving.Lock()
	defer v.saving.Unlock()
	v.mu.Lock()
	due, closed := v.unsaved, v.closed
	v.mu.Unlock()
	if len(due) == 0 || closed {
		return nil
	}
	ctx = context.WithoutCancel(ctx) // others wait for it too
	err := v.inTx(ctx, func(tx *sql.Tx) error {
		for _, change := range merged(due) {
			if err := project(ctx, tx, change); err != nil {
				return err
			}
		}
		return nil
	})

	if err != nil && !Unwritable(err) {
		err = fmt.Errorf("%w: %v", query.ErrGarbled, err) //nolint:errorlint // whatever it was, the cure is to make them again
	}

	v.mu.Lock()
	defer v.mu.Unlock()
	v.failure = err
	if err != nil {
		v.saveLater(retryDelay)
		return err
	}
	v.unsaved = slices.Clone(v.unsaved[len(due):])
	if len(v.unsaved) > 0 {
		v.saveLater(saveDelay)
	}
	return nil
}

// forget takes a campaign back to what the file has of it, so that events which cannot be saved keep no others from it.
func (v *Views) forget(id events.CampaignID) {
	v.saving.Lock()
	defer v.saving.Unlock()
	v.mu.Lock()
	defer v.mu.Unlock()
	delete(v.kept, id)
	v.unsaved = slices.DeleteFunc(slices.Clone(v.unsaved), func(change projector.Change) bool { return change.Campaign == id })
	v.failure = nil
}

// saveIf saves only if a campaign has unsaved events that a reader cares for.
func (v *Views) saveIf(ctx context.Context, id events.CampaignID, matters func(projector.Change) bool) error {
	for change := range v.unsavedOf(id) {
		if matters(change) {
			return v.Save(ctx)
		}
	}
	return nil
}

func (v *Views) unsavedOf(id events.CampaignID) iter.Seq[projector.Change] {
	v.mu.Lock()
	unsaved := v.unsaved
	v.mu.Unlock()
	return func(yield func(projector.Change) bool) {
		for _, change := range unsaved {
			if change.Campaign == id && !yield(change) {
				return
			}
		}
	}
}

// merged makes one change of each campaign's.
func merged(changes []projector.Change) map[events.CampaignID]projector.Change {
	all := map[events.CampaignID]projector.Change{}
	for _, next := range changes {
		whole, begun := all[next.Campaign]
		if !begun {
			next.Events, next.Games = slices.Clip(next.Events), maps.Clone(next.Games)
			all[next.Campaign] = next
			continue
		}
		whole.Events = append(whole.Events, next.Events...)
		whole.After = next.After
		whole.Before.Season = cmp.Or(whole.Before.Season, next.Before.Season) // the actions before it changed no row of the season's
		for id, game := range next.Games {
			whole.Games[id] = projector.Game{Before: cmp.Or(whole.Games[id].Before, game.Before), After: game.After}
		}
		all[next.Campaign] = whole
	}
	return all
}
