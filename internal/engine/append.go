package engine

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"skald/campaign"
	"skald/events"
	"skald/events/store"
	"skald/internal/fault"
	"skald/projections"
)

func (e *Engine) append(ctx context.Context, c *projections.Campaign, command Command, decision campaign.Decision) error {
	stamp := events.Stamp{Campaign: c.ID, Command: command.ID, By: decision.By, At: command.Request.At}
	batch, err := events.Seal(c.Head(), stamp, decision.Events...)
	if err != nil {
		return err
	}
	if err := c.Interrupted(); err != nil {
		return err
	}
	if err := e.dir.MarkBehind(); err != nil {
		return err
	}
	// What follows is made ready while the disk syncs, and shown only once it has.
	var folded projections.Folded
	var errFold, errAnswer error
	var meanwhile sync.WaitGroup
	meanwhile.Go(func() {
		errFold = e.guarded(ctx, func(ctx context.Context) (err error) {
			folded, err = e.fold(ctx, batch)
			return err
		})
		if errFold == nil {
			errAnswer = e.guarded(ctx, func(context.Context) error { return command.answer(folded.Campaign, decision) })
		}
	})
	jobOf(ctx).sent = true
	err = e.store.Append(ctx, batch)
	meanwhile.Wait()
	if err != nil {
		return e.notAppended(ctx, batch, &decision, err)
	}
	jobOf(ctx).stored = &decision
	e.keepHead(c.ID, headOf(batch))
	if errFold != nil {
		e.health.fallTo(behind)
		return errFold
	}
	e.views.Keep(folded)
	if errors.Is(errAnswer, projections.ErrMoved) { // it needs rows that could not be there yet
		return e.answer(ctx, command, decision)
	}
	return errAnswer
}

func (e *Engine) answer(ctx context.Context, command Command, decision campaign.Decision) error {
	c, err := e.Campaign(ctx, command.Campaign)
	if err != nil {
		return err
	}
	return e.Patiently(ctx, func() error { return command.answer(c, decision) })
}

func (e *Engine) fold(ctx context.Context, batch []events.Event) (projections.Folded, error) {
	c, err := e.views.Campaign(ctx, batch[0].Campaign)
	if err != nil {
		return projections.Folded{}, err
	}
	return c.With(batch)
}

// notAppended notes what a failed append means, and words it.
func (e *Engine) notAppended(ctx context.Context, batch []events.Event, decision *campaign.Decision, err error) error {
	id := batch[0].Campaign
	switch {
	case errors.Is(err, store.ErrConflict):
		return cmp.Or(e.catchUp(ctx, id), err)
	case errors.Is(err, store.ErrTooLarge):
		return fault.New(fault.TooLarge, "%v", err).
			TryCommand(`Import the first part of the log, and give the rest to "skald act -".`).
			TryOnPage("Import the first part of the log, and record the rest at the table.")
	case Unsound(err):
		return e.diagnose(ctx, id, err)
	}
	// An append that was not acknowledged may still have been stored.
	e.health.fallTo(behind)
	if unwritable(err) {
		if head, _ := e.store.Head(ctx, id); head == headOf(batch) {
			jobOf(ctx).stored = decision
		}
	}
	return err
}
