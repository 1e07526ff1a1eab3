// Package app is every use case of Skald. Commands, and any other front end,
// reach the rules and the stores through it alone. The clock and the dice live here.
package app

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"skald/config"
	"skald/events"
	"skald/events/store"
	"skald/internal/datadir"
	"skald/projections"
)

// Options say where the data is, and what it is opened for.
type Options struct {
	Data string
	NATS config.NATS
	// ReadOnly lets other readers in, and starts no NATS server while the read models are current.
	ReadOnly bool
	// Waiting, if set, is called when another process has held the directory for long.
	Waiting func()
	// Warn, if set, is told when campaigns are found to be damaged.
	Warn func(string)
	// Progress, if set, is told now and then how far a long read of a campaign has come. The total is 0 if it is not known.
	Progress func(id events.CampaignID, done, total uint64)
	// Backups is the folder in which a server keeps backups. If it is empty, it makes none.
	Backups string
	// Host is needed by the operations that make links.
	Host Host
	// Now and Roll replace the clock and the dice.
	Now  func() time.Time
	Roll func(sides int) int
}

// App is an open data directory. It holds the directory's lock until Close, and
// is safe for concurrent use.
type App struct {
	options  Options
	dir      *datadir.Dir
	feeds    sync.Map // a *feed for each campaign that has been watched
	progress sync.Map // in a cluster, how much of the store's progress with each campaign is applied
	// narrowed counts the times that rights were taken away, so that watchers know to ask again.
	narrowed atomic.Uint64
	// doubted is set while the store may have damage that has not been noted, and
	// unsettled mirrors behind, for readers.
	doubted, unsettled atomic.Bool

	// mu is held for the whole of an operation, and guards all that follows.
	mu    sync.RWMutex
	views *projections.Views
	store *store.Store // nil for a reader that found the read models current

	heads datadir.Heads
	// damage says why a campaign cannot be used. The others keep working.
	damage map[events.CampaignID]error
	// marked is whether the directory carries the sign that the read models may
	// be behind, and behind whether they really may be.
	marked, behind bool
	// closed is set while read models that were closed have not been replaced, and remade counts replacements.
	closed bool
	remade int
	told   int // how many campaigns have been named as damaged
	stored stored
}

// Open waits for its turn at a data directory, and brings the read models up to date.
func Open(ctx context.Context, options Options) (_ *App, err error) {
	defer func() {
		if unwritable(err) {
			err = errDisk(err, options.Data)
		}
	}()
	if options.Warn == nil {
		options.Warn = func(string) {}
	}
	if options.Progress == nil {
		options.Progress = func(events.CampaignID, uint64, uint64) {}
	}
	if options.Waiting == nil {
		options.Waiting = func() {}
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Roll == nil {
		options.Roll = func(sides int) int { return rand.IntN(sides) + 1 }
	}
	dir, err := datadir.Open(options.Data)
	if err != nil {
		return nil, err
	}
	a := &App{options: options, dir: dir, damage: map[events.CampaignID]error{}}
	if err := dir.Settle(a.clustered()); err != nil {
		return nil, err
	}
	if options.ReadOnly && !a.clustered() {
		if err := dir.Lock(ctx, true, options.Waiting); err != nil {
			return nil, err
		}
		if a.openCurrentViews(ctx) {
			return a, nil
		}
		if err := a.release(); err != nil {
			return nil, err
		}
	}
	if err := a.openForWriting(ctx); err != nil {
		return nil, errors.Join(err, a.release())
	}
	a.tell()
	return a, nil
}

// openCurrentViews opens the read models if they are known to hold every event.
func (a *App) openCurrentViews(ctx context.Context) bool {
	a.heads, a.marked = a.dir.Heads(), a.dir.Behind()
	if a.heads == nil || a.marked {
		return false
	}
	var err error
	if a.views, err = projections.Open(ctx, a.dir.Views()); err != nil {
		return false
	}
	checkpoints, err := a.checkpoints(ctx)
	return err == nil && maps.Equal(checkpoints, a.heads)
}

func (a *App) openForWriting(ctx context.Context) (err error) {
	if err := a.dir.Lock(ctx, false, a.options.Waiting); err != nil {
		return err
	}
	if err := a.dir.Prepare(); err != nil {
		return err
	}
	a.doubted.Store(!a.clustered() && !a.dir.Sealed())
	if a.store, err = a.openStore(ctx); err != nil {
		return a.errNoStore(err)
	}
	current := a.openCurrentViews(ctx)
	if a.heads == nil {
		a.heads = datadir.Heads{}
	}
	if !current {
		if sound, err := a.reopenViews(ctx); err != nil {
			return err
		} else if !sound {
			return a.replaceViews(ctx, func() error { return nil })
		}
	}
	if current && !a.doubted.Load() {
		return nil
	}
	return a.catchUpAll(ctx)
}

// reopenViews opens the read models, unless they are outdated or broken.
func (a *App) reopenViews(ctx context.Context) (sound bool, err error) {
	if err := errors.Join(a.markBehind(), a.closeViews()); err != nil {
		return false, err
	}
	if a.views, err = projections.Open(ctx, a.dir.Views()); errors.Is(err, projections.ErrOutdated) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	if _, err = a.checkpoints(ctx); unwritable(err) {
		return false, err
	}
	return err == nil && a.views.Intact(ctx), ctx.Err()
}

func (a *App) checkpoints(ctx context.Context) (datadir.Heads, error) {
	all, err := a.views.Campaigns(ctx)
	heads := datadir.Heads{}
	for _, c := range all {
		heads[c.State().ID] = c.Head()
	}
	return heads, err
}

func (a *App) markBehind() error {
	if a.marked {
		return nil
	}
	err := a.dir.MarkBehind()
	a.marked = err == nil
	return err
}

// Close lets the next process in.
func (a *App) Close(ctx context.Context) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	sound := a.store != nil && !a.behind && !a.doubted.Load() && len(a.damage) == 0
	// If any of this fails, the next command catches up or reads every chain.
	if sound && a.marked && a.views.Sync(ctx) == nil {
		_ = a.dir.ClearBehind()
	}
	if a.store != nil {
		a.store.Close()
	}
	if sound && !a.clustered() {
		_ = a.dir.Seal()
	}
	return errors.Join(a.closeViews(), a.dir.Unlock())
}

// release undoes an opening.
func (a *App) release() error { return errors.Join(a.closeStores(), a.dir.Unlock()) }

func (a *App) closeStores() error {
	if a.store != nil {
		a.store.Close()
		a.store = nil
	}
	return a.closeViews()
}

func (a *App) closeViews() (err error) {
	if a.views != nil {
		err, a.views = a.views.Close(), nil
	}
	return err
}
