package app

import (
	"context"
	"iter"
	"time"

	"skald/events"
	"skald/internal/engine"
	"skald/projections"
)

// pulse is how long a watcher goes without a word.
const pulse = 15 * time.Second

// ShowHead gives the number from which to [App.Watch].
var ShowHead = query("show-head", "See the head of the campaign's chain", "GET /campaigns/{campaign}/head", Spectator,
	func(c *projections.Campaign, _ None) (events.Head, error) { return c.Head(), nil })

// Watch yields the campaign's events that follow a number, each once the read
// models show it, until the context ends or the caller loses the right. It yields
// an empty batch at once, and again whenever it has been quiet for long. A number
// beyond the head means the head. A slow watcher holds nobody up.
func (a *App) Watch(ctx context.Context, caller Caller, after uint64) iter.Seq2[[]events.Event, error] {
	return func(yield func([]events.Event, error) bool) {
		if err := a.watch(ctx, caller, after, func(batch []events.Event) bool { return yield(batch, nil) }); err != nil && ctx.Err() == nil {
			yield(nil, err)
		}
	}
}

func (a *App) watch(ctx context.Context, caller Caller, after uint64, yield func([]events.Event) bool) error {
	checked := a.narrowed.Load()
	f, err := a.feedFor(ctx, caller)
	if err != nil {
		return err
	}
	shown, _ := f.State()
	after = min(after, shown)
	quiet := time.NewTicker(pulse)
	defer quiet.Stop()
	for more := yield(nil); more; {
		shown, changed := f.State()
		if now := a.narrowed.Load(); now != checked {
			if _, err := a.feedFor(ctx, caller); err != nil {
				return err
			}
			checked = now
		}
		if after < shown {
			for batch, err := range f.Between(ctx, after, shown) {
				if err != nil || !yield(batch) {
					return err
				}
			}
			after = shown
		}
		select {
		case <-ctx.Done():
			return nil
		case <-f.Ended():
			return ErrRestored
		case <-changed:
		case <-quiet.C:
			if _, err := a.feedFor(ctx, caller); err != nil {
				return err
			}
			more = yield(nil)
		}
	}
	return nil
}

// feedFor checks that the caller may watch.
func (a *App) feedFor(ctx context.Context, caller Caller) (feed *engine.Feed, err error) {
	err = a.engine.Read(ctx, func(ctx context.Context) error {
		if caller.pass != "" {
			if _, err := a.holder(ctx, caller.pass); err != nil {
				return err
			}
		}
		caller, err := a.admit(ctx, ShowHead.Operation, caller)
		if err != nil {
			return err
		}
		feed, err = read(ctx, a, caller, func(c *projections.Campaign) (*engine.Feed, error) {
			return a.engine.Feed(c.ID, c.Head()), nil
		})
		return err
	})
	return feed, err
}
