package engine

import (
	"context"
	"errors"
	"fmt"

	"skald/campaign"
	"skald/events"
	"skald/events/store"
	"skald/internal/audit"
)

// ErrTaken means that a history cannot be imported, since its campaign exists.
var ErrTaken = errors.New("the campaign exists")

// Import stores a whole campaign, for the work of a [Engine.Write]. It shows all of it or none.
func (e *Engine) Import(ctx context.Context, id events.CampaignID, commands audit.Commands) error {
	j := jobOf(ctx)
	if j.stored != nil {
		return e.catchUp(ctx, id)
	}
	if e.heads[id].Seq > 0 || e.damage[id] != nil {
		return ErrTaken
	}
	if err := e.dir.MarkBehind(); err != nil {
		return err
	}
	switch err := e.store.Import(ctx, id, commands); {
	case errors.Is(err, store.ErrConflict):
		return ErrTaken
	case err != nil:
		e.health.fallTo(behind) // its closing mark may have been stored all the same
		return err
	}
	j.stored = &campaign.Decision{}
	return e.catchUp(ctx, id)
}

// AddToStore lets the work of a [Engine.Write] append sealed events by itself, and then catches up with them.
func (e *Engine) AddToStore(ctx context.Context, add func(*store.Store) error) error {
	if err := e.dir.MarkBehind(); err != nil {
		return err
	}
	e.health.fallTo(behind)
	if err := add(e.store); err != nil {
		return err
	}
	return e.mend(ctx)
}

// Salvage returns how far a campaign can be written out, and a warning if that is not all of it.
func (e *Engine) Salvage(ctx context.Context, id events.CampaignID) (head events.Head, warnings []string, err error) {
	switch broken, ok := e.Broken(id); {
	case ok:
		warning := fmt.Sprintf("Beware: this has campaign %s only up to event %d, since %v.", id, broken.Intact.Seq, broken.Cause)
		return broken.Intact, []string{warning}, nil
	case e.damage[id] != nil: // of the read models alone
		head, err = e.store.Head(ctx, id)
		return head, nil, err
	}
	return e.heads[id], nil, nil
}
