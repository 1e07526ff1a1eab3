package app

import (
	"context"
	"errors"
	"os"

	"skald/internal/datadir"
	"skald/internal/fault"
	"skald/projections"
)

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
	if err := a.losses(); err != nil {
		return Rebuilt{}, err
	}
	draft := a.dir.Views() + ".new"
	rebuilt, err := a.projectAfresh(ctx, draft)
	if err != nil {
		return Rebuilt{}, errors.Join(err, datadir.RemoveDatabase(draft))
	}
	return rebuilt, a.replaceViews(ctx, func() error { return os.Rename(draft, a.dir.Views()) })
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
			return rebuilt, a.explain(id, err)
		}
		rebuilt.Campaigns, rebuilt.Events = rebuilt.Campaigns+1, rebuilt.Events+head.Seq
	}
	return rebuilt, views.Sync(ctx)
}

// replaceViews removes the read models, lets place put others there, and brings
// those up to date. If it fails, the closed ones stay in the App, and answer with errors.
func (a *App) replaceViews(ctx context.Context, place func() error) error {
	if err := a.markBehind(); err != nil {
		return err
	}
	a.behind, a.closed = true, true
	if a.views != nil {
		_ = a.views.Close() // damaged ones may complain
	}
	if err := datadir.RemoveDatabase(a.dir.Views()); err != nil {
		return err
	}
	if err := place(); err != nil {
		return err
	}
	views, err := projections.Open(ctx, a.dir.Views())
	if err != nil {
		return err
	}
	a.views, a.closed = views, false
	a.remade++
	clear(a.damage)
	return a.catchUpAll(ctx)
}

// remakeViews is the rebuild that happens by itself, when the read models are no use.
func (a *App) remakeViews(ctx context.Context) error {
	if a.store == nil { // a reader, who shares the lock
		a.behind = true
		if err := errors.Join(a.release(), a.openForWriting(ctx)); err != nil {
			return err
		}
	}
	// A damaged campaign's checkpoint may be the only sign of its loss.
	if witnessed, err := a.witnessed(ctx); err == nil && a.losses() != nil {
		for id := range a.lost() {
			a.heads[id] = witnessed[id]
		}
		if err := a.dir.WriteHeads(a.heads); err != nil {
			return err
		}
	}
	err := a.replaceViews(ctx, func() error { return nil })
	// What fails even now would fail after every further rebuild.
	for id, damage := range a.damage {
		if spoilt, ok := errors.AsType[spoiltViews](damage); ok {
			a.damage[id] = fault.New(fault.Damaged, "the events of campaign %s are intact, but cannot be shown: %v", id, spoilt.cause).TryCommand(`Run "skald verify".`).TryOnPage("Tell whoever runs Skald: the record needs checking.")
		}
	}
	return err
}
