package engine

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"skald/events"
	"skald/internal/datadir"
	"skald/projections"
)

// eventsPerTransaction makes a long catch-up quick without holding much in memory.
const eventsPerTransaction = 2_000

// KnownCampaigns lists every campaign that the store, the heads or the read models have heard of.
func (e *Engine) KnownCampaigns(ctx context.Context) ([]events.CampaignID, error) {
	ids, err := e.store.Campaigns(ctx)
	if err != nil {
		return nil, err
	}
	checkpoints, err := e.checkpoints(ctx)
	ids = slices.AppendSeq(slices.AppendSeq(ids, maps.Keys(e.heads)), maps.Keys(checkpoints))
	slices.Sort(ids)
	return slices.Compact(ids), err
}

// catchUpAll brings every campaign up to date, or notes why it cannot be. The
// directory must open in spite of damage, for export, verify and restore.
func (e *Engine) catchUpAll(ctx context.Context) error {
	ids, err := e.KnownCampaigns(ctx)
	if err != nil {
		return err
	}
	if e.health.now() == doubted {
		if err := e.examineAll(ctx); err != nil {
			return err
		}
		if err := e.options.Examined(ctx, e, ids); err != nil {
			return err
		}
	}
	for _, id := range ids {
		if err := e.catchUp(ctx, id); err != nil && e.damage[id] == nil {
			return err
		}
	}
	if err := e.writeHeads(); err != nil {
		return err
	}
	e.health.riseTo(current)
	return nil
}

// catchUp applies what the store has and the read models lack.
func (e *Engine) catchUp(ctx context.Context, id events.CampaignID) error {
	if err := e.damage[id]; err != nil {
		return err
	}
	head, err := e.project(ctx, e.views, id, e.heads[id])
	if err != nil {
		return errors.Join(e.diagnose(ctx, id, err), e.dir.MarkBehind())
	}
	if head != e.heads[id] {
		e.keepHead(id, head)
	}
	return nil
}

// keepHead neither fails a command nor holds its answer up: a head that lags breaks nothing.
func (e *Engine) keepHead(id events.CampaignID, head events.Head) {
	e.heads[id] = head
	heads := maps.Clone(e.heads)
	e.notingHeads.Wait()
	e.notingHeads.Go(func() {
		if e.dir.WriteHeads(heads) != nil {
			e.health.fallTo(behind)
		}
	})
}

func (e *Engine) writeHeads() error {
	e.notingHeads.Wait()
	return e.dir.WriteHeads(e.heads)
}

// project brings some read models up to the store's head, and returns that.
func (e *Engine) project(ctx context.Context, views *projections.Views, id events.CampaignID, kept events.Head) (events.Head, error) {
	c, err := views.Campaign(ctx, id)
	if err != nil {
		return events.Head{}, err
	}
	// One transaction is written while the events of the next are read.
	var writing errgroup.Group
	head := c.Head()
	var pending []events.Event
	var memory thrift
	defer memory.end()
	for batch, err := range through(kept, head, e.store.Read(ctx, id, head)) {
		if err != nil {
			return head, cmp.Or(writing.Wait(), err)
		}
		head = headOf(batch)
		pending = append(pending, batch...)
		if len(pending) < eventsPerTransaction {
			continue
		}
		if err := writing.Wait(); err != nil {
			return head, err
		}
		if head.Seq-c.Head().Seq > manyEvents {
			memory.begin()
		}
		full := pending
		writing.Go(func() error { return e.apply(ctx, views, full) })
		pending = nil
		e.options.Progress(id, head.Seq, kept.Seq)
	}
	if err := writing.Wait(); err != nil {
		return head, err
	}
	return head, e.apply(ctx, views, pending)
}

// apply keeps events that cannot be folded from stopping more than their own campaign.
func (e *Engine) apply(ctx context.Context, views *projections.Views, batch []events.Event) (err error) {
	defer e.recoverInto(&err)
	return views.Apply(ctx, batch)
}

func (e *Engine) checkpoints(ctx context.Context) (datadir.Heads, error) {
	all, err := e.views.Campaigns(ctx)
	heads := datadir.Heads{}
	for _, c := range all {
		heads[c.ID] = c.Head()
	}
	return heads, err
}
