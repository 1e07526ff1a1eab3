package app

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"skald/events"
	"skald/internal/datadir"
	"skald/internal/fault"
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

func (a *App) catchUpAll(ctx context.Context) error {
	ids, err := a.knownCampaigns(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := a.catchUp(ctx, id); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil && a.damage[id] == nil {
			// The directory must still open, for verify and rebuild.
			a.damage[id] = fault.New(fault.Damaged, "the read models cannot be brought up to date: %v", err).Try(`Run "skald rebuild".`)
		}
	}
	return a.dir.WriteHeads(a.heads)
}

// catchUp applies what the store has and the read models lack.
func (a *App) catchUp(ctx context.Context, id events.CampaignID) error {
	head, err := a.project(ctx, a.views, id, a.heads[id])
	if err != nil {
		a.behind = true
		if err = explain(id, err); fault.CodeOf(err) == fault.Damaged {
			a.damage[id] = err
		}
		return errors.Join(err, a.markBehind())
	}
	if delete(a.damage, id); head == a.heads[id] {
		return nil
	}
	a.heads[id] = head
	return a.dir.WriteHeads(a.heads)
}

// project brings some read models up to the store's head, and returns that. The
// chain must pass through the head that was kept outside the store, since
// JetStream drops a damaged tail in silence.
func (a *App) project(ctx context.Context, views *projections.Views, id events.CampaignID, kept events.Head) (events.Head, error) {
	c, err := views.Campaign(ctx, id)
	if err != nil {
		return events.Head{}, err
	}
	head := c.Head()
	var pending []events.Event
	for batch, err := range a.store.Read(ctx, id, head) {
		if err != nil {
			return head, err
		}
		if slices.ContainsFunc(batch, func(e events.Event) bool { return e.Seq == kept.Seq && e.Hash != kept.Hash }) {
			return head, errReplaced(kept)
		}
		head = batch[len(batch)-1].Head()
		if pending = append(pending, batch...); len(pending) >= eventsPerTransaction {
			if err := views.Apply(ctx, pending); err != nil {
				return head, err
			}
			pending = nil
		}
	}
	switch {
	case head.Seq < kept.Seq:
		return head, fmt.Errorf("%w: the store ends at event %d of %d", events.ErrDamaged, head.Seq, kept.Seq)
	case head.Seq == kept.Seq && head != kept:
		return head, errReplaced(kept)
	}
	return head, views.Apply(ctx, pending)
}

// witnessed returns how far each chain is known to have reached. The kept head
// may lag, or be gone, so the read models are a second witness.
func (a *App) witnessed(ctx context.Context) (datadir.Heads, error) {
	heads, err := a.checkpoints(ctx)
	for id, kept := range a.heads {
		if kept.Seq >= heads[id].Seq {
			heads[id] = kept
		}
	}
	return heads, err
}

func errReplaced(kept events.Head) error {
	return fmt.Errorf("%w: event %d is not the one that was stored", events.ErrDamaged, kept.Seq)
}

// explain puts what the store found in words for the organiser.
func explain(id events.CampaignID, err error) error {
	switch {
	case errors.Is(err, events.ErrDamaged):
		return fault.New(fault.Damaged, "campaign %s: %v", id, err).
			Try("Skald will not write over the gap. Keep this data directory as it is, and go on from a copy made before the damage.").
			Try(`"skald verify" says where it is.`)
	case errors.Is(err, events.ErrNewer):
		return fault.New(fault.Damaged, "campaign %s: %v", id, err).Try("Use that version, or a later one.")
	}
	return err
}

// Rebuilt says how much a rebuild read.
type Rebuilt struct {
	Campaigns int    `json:"campaigns"`
	Events    uint64 `json:"events"`
}

// Rebuild builds the read models again from the events. It builds them beside
// the old ones, which stay if the store turns out to be damaged: they may hold
// the only trace of what was lost.
var Rebuild = define("rebuild", "Rebuild the read models", "POST /rebuild", Organiser, Writing, rebuild)

func rebuild(ctx context.Context, a *App, _ Caller, _ None) (Rebuilt, error) {
	draft := a.dir.Views() + ".new"
	rebuilt, err := a.projectAfresh(ctx, draft)
	if err != nil {
		return Rebuilt{}, errors.Join(err, datadir.RemoveDatabase(draft))
	}
	if err := errors.Join(a.markBehind(), a.closeViews(), datadir.RemoveDatabase(a.dir.Views())); err != nil {
		return Rebuilt{}, err
	}
	if err := os.Rename(draft, a.dir.Views()); err != nil {
		return Rebuilt{}, err
	}
	if a.views, err = projections.Open(ctx, a.dir.Views()); err != nil {
		return Rebuilt{}, err
	}
	a.behind = false
	return rebuilt, a.catchUpAll(ctx)
}

func (a *App) projectAfresh(ctx context.Context, path string) (rebuilt Rebuilt, err error) {
	ids, err := a.knownCampaigns(ctx)
	witnessed, errWitness := a.witnessed(ctx)
	if err := errors.Join(err, errWitness, datadir.RemoveDatabase(path)); err != nil {
		return rebuilt, err
	}
	views, err := projections.Open(ctx, path)
	if err != nil {
		return rebuilt, err
	}
	defer func() { err = errors.Join(err, views.Close()) }()
	for _, id := range ids {
		head, err := a.project(ctx, views, id, witnessed[id])
		if err != nil {
			return rebuilt, explain(id, err)
		}
		rebuilt.Campaigns, rebuilt.Events = rebuilt.Campaigns+1, rebuilt.Events+head.Seq
	}
	return rebuilt, views.Sync(ctx)
}
