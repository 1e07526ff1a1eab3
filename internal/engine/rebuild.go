package engine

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
func (e *Engine) Rebuild(ctx context.Context) (Rebuilt, error) {
	if err := e.losses(); err != nil {
		return Rebuilt{}, err
	}
	draft := e.dir.Views() + ".new"
	rebuilt, err := e.projectAfresh(WhileWanted(ctx), draft)
	if err != nil {
		return Rebuilt{}, errors.Join(err, datadir.RemoveDatabase(draft))
	}
	return rebuilt, e.replaceViews(ctx, behind, func() error { return os.Rename(draft, e.dir.Views()) })
}

func (e *Engine) projectAfresh(ctx context.Context, path string) (rebuilt Rebuilt, err error) {
	ids, err := e.KnownCampaigns(ctx)
	if err != nil {
		return rebuilt, err
	}
	witnessed, err := e.Witnessed(ctx)
	if err != nil {
		return rebuilt, err
	}
	if err := datadir.RemoveDatabase(path); err != nil {
		return rebuilt, err
	}
	views, err := projections.Open(ctx, path)
	if err != nil {
		return rebuilt, err
	}
	defer func() { err = errors.Join(err, views.Close()) }()
	for _, id := range ids {
		head, err := e.project(ctx, views, id, witnessed[id])
		if err != nil {
			return rebuilt, e.Explain(id, err)
		}
		rebuilt.Campaigns, rebuilt.Events = rebuilt.Campaigns+1, rebuilt.Events+head.Seq
	}
	return rebuilt, views.Sync(ctx)
}

// replaceViews removes the read models, lets place put others there, and brings
// those up to date. If it fails, the closed ones stay in the engine, and answer with errors.
func (e *Engine) replaceViews(ctx context.Context, then condition, place func() error) error {
	if err := e.dir.MarkBehind(); err != nil {
		return err
	}
	e.health.fallTo(unusable)
	if e.views != nil {
		_ = e.views.Close() // damaged ones may complain
	}
	if err := datadir.RemoveDatabase(e.dir.Views()); err != nil {
		return err
	}
	if err := place(); err != nil {
		return err
	}
	views, err := projections.Open(ctx, e.dir.Views())
	if err != nil {
		return err
	}
	e.views = views
	e.health.riseTo(then)
	clear(e.damage)
	return e.catchUpAll(ctx)
}

// remakeViews is the rebuild that happens by itself, when the read models are no use.
func (e *Engine) remakeViews(ctx context.Context) error {
	e.health.fallTo(unusable)
	if e.store == nil { // a reader, who shares the lock
		if err := e.release(); err != nil {
			return err
		}
		return e.openForWriting(ctx)
	}
	if err := e.keepLostHeads(ctx); err != nil {
		return err
	}
	err := e.replaceViews(ctx, doubted, func() error { return nil })
	// What fails even now would fail after every further rebuild.
	for id, damage := range e.damage {
		if failure, ok := errors.AsType[viewsFailure](damage); ok {
			e.damage[id] = fault.New(fault.Damaged, "the events of campaign %s are intact, but cannot be shown: %v", id, failure.cause).
				TryCommand(`Run "skald verify".`).
				TryOnPage("Tell whoever runs Skald: the record needs checking.")
		}
	}
	return err
}

// keepLostHeads saves the checkpoints of damaged campaigns, which may be the only sign of their loss.
func (e *Engine) keepLostHeads(ctx context.Context) error {
	if e.losses() == nil {
		return nil
	}
	if witnessed, err := e.Witnessed(ctx); err == nil {
		for id := range e.Lost() {
			e.heads[id] = witnessed[id]
		}
	}
	return e.writeHeads()
}
