package app

import (
	"context"

	"skald/campaign"
	"skald/internal/fault"
)

// stored is the command that the running operation has stored, if it has.
type stored struct {
	command  string
	decision campaign.Decision
}

// reading does work beside other readers. If that meets damage, it is looked
// into or mended, and the work is done once more.
func (a *App) reading(ctx context.Context, work func() error) error {
	if err := a.arrive(ctx); err != nil {
		return err
	}
	var remade int
	try := func() error {
		a.mu.RLock()
		defer a.mu.RUnlock()
		remade = a.remade
		return work()
	}
	err := try()
	if a.doubted.Load() || spoilt(err) {
		mended := a.alone(ctx, func(ctx context.Context) error { return a.mend(ctx, spoilt(err) && a.remade == remade) })
		if mended != nil && spoilt(err) {
			err = mended
		} else if err != nil {
			err = try()
		}
	}
	return a.inWords(err)
}

// writing does work alone. It mends as reading does, and a command that is stored by then is not decided again.
func (a *App) writing(ctx context.Context, work func(context.Context) error) error {
	if err := a.arrive(ctx); err != nil {
		return err
	}
	return a.alone(ctx, func(ctx context.Context) (err error) {
		defer func() { a.stored = stored{} }()
		if err = a.settle(ctx); err == nil {
			err = work(ctx)
		}
		if err != nil && (a.doubted.Load() || spoilt(err)) {
			if err = a.mend(ctx, spoilt(err)); err == nil {
				err = work(ctx)
			}
		}
		if !a.closed {
			a.queueNews(ctx)
		}
		switch failed := fault.CodeOf(err) == fault.Internal; {
		case err != nil && a.stored.command != "":
			if failed && !unwritable(err) {
				err = fault.New(fault.Unavailable, "%v", err)
			}
			return fault.While(a.inWords(err), "the command is stored, so do not repeat it, but it cannot be shown yet")
		case failed && unwritable(err):
			return fault.While(a.inWords(err), "nothing was recorded")
		}
		return a.inWords(err)
	})
}

// arrive brings the read models up to date, with the App unlocked.
func (a *App) arrive(ctx context.Context) error {
	if a.unsettled.Load() {
		// If there is still no room, what they have is better than nothing.
		_ = a.alone(ctx, a.settle)
	}
	return a.inWords(a.refresh(ctx))
}

func (a *App) alone(ctx context.Context, work func(context.Context) error) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	defer func() {
		a.unsettled.Store(a.behind)
		a.announce()
		a.tell()
	}()
	// A caller who hangs up must not stop a command between the store and the read models.
	return work(context.WithoutCancel(ctx))
}

// settle finishes whatever a failed write has left undone.
func (a *App) settle(ctx context.Context) error {
	if !a.behind && !a.doubted.Load() {
		return nil
	}
	if !a.closed {
		if err := a.catchUpAll(ctx); !spoilt(err) {
			return err
		}
	}
	return a.remakeViews(ctx)
}

func (a *App) mend(ctx context.Context, remake bool) error {
	if remake {
		return a.remakeViews(ctx)
	}
	return a.settle(ctx)
}
