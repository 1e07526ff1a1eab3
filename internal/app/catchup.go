package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"skald/events"
	"skald/internal/audit"
	"skald/projections"
)

// eventsPerTransaction makes a long catch-up quick without holding much in memory.
const eventsPerTransaction = 2_000

// knownCampaigns lists every campaign that the store, the heads or the read models have heard of.
func (a *App) knownCampaigns(ctx context.Context) ([]events.CampaignID, error) {
	ids, err := a.store.Campaigns(ctx)
	if err != nil {
		return nil, err
	}
	checkpoints, err := a.checkpoints(ctx)
	ids = slices.AppendSeq(slices.AppendSeq(ids, maps.Keys(a.heads)), maps.Keys(checkpoints))
	slices.Sort(ids)
	return slices.Compact(ids), err
}

// catchUpAll brings every campaign up to date, or notes why it cannot be. The
// directory must open in spite of damage, for export, verify and restore.
func (a *App) catchUpAll(ctx context.Context) error {
	a.behind = true
	ids, err := a.knownCampaigns(ctx)
	if err == nil && a.doubted.Swap(false) {
		if err = cmp.Or(a.examineAll(ctx), a.mendAccess(ctx, ids)); err != nil {
			a.doubted.Store(true)
		}
	}
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := a.catchUp(ctx, id); err != nil && a.damage[id] == nil {
			return err
		}
	}
	err = a.dir.WriteHeads(a.heads)
	a.behind = err != nil
	return err
}

// catchUp applies what the store has and the read models lack.
func (a *App) catchUp(ctx context.Context, id events.CampaignID) error {
	if err := a.damage[id]; err != nil {
		return err
	}
	head, err := a.project(ctx, a.views, id, a.heads[id])
	if err != nil {
		return errors.Join(a.diagnose(ctx, id, err), a.markBehind())
	}
	if head != a.heads[id] {
		a.keepHead(id, head)
	}
	return nil
}

// keepHead cannot fail a command: a head that lags breaks nothing, and is written later.
func (a *App) keepHead(id events.CampaignID, head events.Head) {
	a.heads[id] = head
	if a.dir.WriteHeads(a.heads) != nil {
		a.behind = true
	}
}

// project brings some read models up to the store's head, and returns that.
func (a *App) project(ctx context.Context, views *projections.Views, id events.CampaignID, kept events.Head) (events.Head, error) {
	c, err := views.Campaign(ctx, id)
	if err != nil {
		return events.Head{}, err
	}
	// One transaction is written while the events of the next are read.
	var writing errgroup.Group
	head := c.Head()
	var pending []events.Event
	for batch, err := range through(kept, head, a.store.Read(ctx, id, head)) {
		if err != nil {
			return head, cmp.Or(writing.Wait(), err)
		}
		head = headOf(batch)
		if pending = append(pending, batch...); len(pending) < eventsPerTransaction {
			continue
		}
		if err := writing.Wait(); err != nil {
			return head, err
		}
		full := pending
		writing.Go(func() error { return views.Apply(ctx, full) })
		pending = nil
		a.options.Progress(id, head.Seq, kept.Seq)
	}
	if err := writing.Wait(); err != nil {
		return head, err
	}
	return head, views.Apply(ctx, pending)
}

// through yields the commands that follow a head, and fails unless they pass through
// one that was kept outside the store: JetStream drops a damaged tail in silence.
func through(kept, head events.Head, commands audit.Commands) audit.Commands {
	replaced := func() error {
		return fmt.Errorf("%w: event %d is not the one that was stored", events.ErrDamaged, kept.Seq)
	}
	return func(yield func([]events.Event, error) bool) {
		head := head
		for batch, err := range commands {
			if slices.ContainsFunc(batch, func(e events.Event) bool { return e.Seq == kept.Seq && e.Hash != kept.Hash }) {
				batch, err = nil, replaced()
			}
			if !yield(batch, err) || err != nil {
				return
			}
			head = headOf(batch)
		}
		switch {
		case head.Seq < kept.Seq:
			yield(nil, fmt.Errorf("%w: the store ends at event %d of %d", events.ErrDamaged, head.Seq, kept.Seq))
		case head.Seq == kept.Seq && head != kept:
			yield(nil, replaced())
		}
	}
}

func headOf(batch []events.Event) events.Head { return batch[len(batch)-1].Head() }

// walk reads a chain to its end, or to where it breaks, and returns how far it came.
func walk(commands audit.Commands) (head events.Head, err error) {
	for batch, err := range commands {
		if err != nil {
			return head, err
		}
		head = headOf(batch)
	}
	return head, nil
}
