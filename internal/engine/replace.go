package engine

import (
	"context"
	"errors"
	"fmt"

	"skald/events"
	"skald/internal/datadir"
	"skald/internal/fault"
	"skald/projections"
)

// ErrUnsettled means that a store has been replaced for good, but cannot be used yet.
var ErrUnsettled = errors.New("the restore has happened, but Skald cannot go on with it yet")

// Examine reads every chain for damage, whatever the seal says. It is for the work of a [Engine.Write].
func (e *Engine) Examine(ctx context.Context) error {
	e.health.fallTo(doubted)
	return e.mend(ctx)
}

// ReplaceStore has a draft directory filled with a store and its heads, builds its read models, and
// swaps them all in. It returns the folder that the old ones are moved to. The campaigns that
// must be sound are named. After any error but [ErrUnsettled], nothing has changed.
func (e *Engine) ReplaceStore(ctx context.Context, sound []events.CampaignID, fill func(*datadir.Dir) error) (string, error) {
	e.notingHeads.Wait()
	damaged, err := e.buildDraft(ctx, sound, fill)
	if err == nil {
		err = e.dir.AdoptDraft()
	}
	if err != nil && !e.dir.Replacing() {
		_ = e.dir.DropDraft() // or else the next restore does
		return "", fault.While(e.inWords(err), "nothing was restored")
	}
	setAside, err := e.swapIn(ctx, damaged)
	if err != nil {
		return setAside, fmt.Errorf("%w (%w)", ErrUnsettled, err)
	}
	return setAside, nil
}

func (e *Engine) buildDraft(ctx context.Context, sound []events.CampaignID, fill func(*datadir.Dir) error) (damaged bool, err error) {
	dir, err := e.dir.Draft()
	if err != nil {
		return false, err
	}
	if err := fill(dir); err != nil {
		return false, err
	}
	draft := &Engine{options: e.options, damage: map[events.CampaignID]error{}}
	draft.options.Data = dir.Path()
	draft.options.Examined = func(context.Context, *Engine, []events.CampaignID) error { return nil }
	if err := draft.open(ctx); err != nil {
		return false, err
	}
	for _, id := range sound {
		err = errors.Join(err, draft.damage[id])
	}
	return len(draft.damage) > 0, errors.Join(err, draft.Close(ctx))
}

func (e *Engine) swapIn(ctx context.Context, damaged bool) (setAside string, err error) {
	defer e.endFeeds()
	e.health.fallTo(unusable)
	clear(e.damage)
	_ = e.views.Close() // they are only set aside
	err = e.store.Swap(func() error {
		setAside, err = e.dir.FinishReplacing()
		return err
	})
	if err != nil {
		return "", err
	}
	e.heads = e.dir.Heads()
	views, err := projections.Open(ctx, e.dir.Views())
	if err != nil {
		return setAside, err
	}
	e.views = views
	e.health.riseTo(behind)
	if damaged {
		e.health.fallTo(doubted)
	}
	return setAside, e.mend(ctx)
}
