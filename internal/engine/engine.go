// Package engine runs work against a data directory. It has the directory's lock,
// the one loop that retries, and all that keeps the read models up to date.
package engine

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"skald/config"
	"skald/events"
	"skald/events/store"
	"skald/internal/datadir"
	"skald/projections"
)

// Options say where the data is, and what it is opened for. Every function must be set.
type Options struct {
	Data string
	NATS config.NATS
	// ReadOnly lets other readers in, and starts no NATS server while the read models are current.
	ReadOnly bool
	// Waiting is called when another process has held the directory for long.
	Waiting func()
	// Warn is told of damage as it is found.
	Warn func(string)
	// Progress is told now and then how far a long read of a campaign has come.
	Progress func(id events.CampaignID, done, total uint64)
	Now      func() time.Time
	// LatestBackup names the file that would mend a damaged store, or is empty.
	LatestBackup func() string
	// Examined is called whenever every chain has been read for damage, to check what is kept beside them.
	Examined func(context.Context, *Engine, []events.CampaignID) error
	// Changed is called, with the lock held, when a campaign may have moved on.
	Changed func(context.Context)
}

// Engine is an open data directory, whose lock it holds until Close. [Engine.Read] and
// [Engine.Write] may be called from anywhere; the other methods are for the work that they run.
type Engine struct {
	options  Options
	dir      *datadir.Dir
	feeds    sync.Map // a *Feed for each campaign that has been watched
	progress sync.Map // in a cluster, how much of the store's progress with each campaign is applied
	health   health

	notingHeads sync.WaitGroup // the write of the heads that follows a command

	mu     sync.RWMutex // guards all that follows
	views  *projections.Views
	store  *store.Store // nil for a reader that found the read models current
	heads  datadir.Heads
	damage map[events.CampaignID]error // why a campaign cannot be used; the others keep working
	warned string                      // the last warning of damage
}

// Open waits for its turn at a data directory, and brings the read models up to date.
func Open(ctx context.Context, options Options) (*Engine, error) {
	e := &Engine{options: options, damage: map[events.CampaignID]error{}}
	err := e.open(ctx)
	if unwritable(err) {
		return nil, errDisk(err, options.Data)
	}
	if err != nil {
		return nil, err
	}
	e.warnOfLosses()
	return e, nil
}

func (e *Engine) open(ctx context.Context) (err error) {
	if e.dir, err = datadir.Open(e.options.Data); err != nil {
		return err
	}
	if err := e.dir.Settle(e.Clustered()); err != nil {
		return err
	}
	if e.options.ReadOnly && !e.Clustered() {
		if err := e.dir.Lock(ctx, true, e.options.Waiting); err != nil {
			return err
		}
		if e.openCurrentViews(ctx) {
			return nil
		}
		if err := e.release(); err != nil {
			return err
		}
	}
	if err := e.openForWriting(ctx); err != nil {
		return errors.Join(err, e.release())
	}
	return nil
}

// openCurrentViews opens the read models if they are known to hold every event.
func (e *Engine) openCurrentViews(ctx context.Context) bool {
	e.heads = e.dir.Heads()
	if e.dir.Behind() || e.heads == nil {
		return false
	}
	var err error
	if e.views, err = projections.Open(ctx, e.dir.Views()); err != nil {
		return false
	}
	checkpoints, err := e.checkpoints(ctx)
	return err == nil && maps.Equal(checkpoints, e.heads)
}

func (e *Engine) openForWriting(ctx context.Context) (err error) {
	if err := e.dir.Lock(ctx, false, e.options.Waiting); err != nil {
		return err
	}
	if err := e.dir.Prepare(); err != nil {
		return err
	}
	if !e.Clustered() && !e.dir.Sealed() {
		e.health.fallTo(doubted)
	}
	if e.store, err = e.openStore(ctx); err != nil {
		return e.errNoStore(err)
	}
	if !e.openCurrentViews(ctx) {
		if err := e.reopenViews(ctx); err != nil {
			return err
		}
	}
	if e.heads == nil {
		e.heads = datadir.Heads{}
	}
	return e.mend(ctx)
}

// reopenViews opens read models that may lack events, and notes whether they can be used at all.
func (e *Engine) reopenViews(ctx context.Context) (err error) {
	e.health.fallTo(behind)
	if err := errors.Join(e.dir.MarkBehind(), e.closeViews()); err != nil {
		return err
	}
	e.views, err = projections.Open(ctx, e.dir.Views())
	if errors.Is(err, projections.ErrOutdated) {
		e.health.fallTo(unusable)
		return nil
	}
	if err != nil {
		return err
	}
	if _, err = e.checkpoints(ctx); unwritable(err) {
		return err
	}
	if err != nil || !e.views.Intact(ctx) {
		e.health.fallTo(unusable)
	}
	return ctx.Err()
}

// Close lets the next process in.
func (e *Engine) Close(ctx context.Context) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	defer e.health.fallTo(closed)
	e.notingHeads.Wait()
	if e.views != nil && brokenViews(e.views.Save(ctx)) {
		_ = e.guarded(ctx, e.mend) // or else the next command does
	}
	sound := e.store != nil && e.health.now() == current && len(e.damage) == 0 && e.store.Undisturbed()
	// If any of this fails, the next command catches up or reads every chain.
	if sound && e.dir.Behind() && e.views.Sync(ctx) == nil {
		_ = e.dir.ClearBehind()
	}
	if e.store != nil {
		e.store.Close()
	}
	if sound && !e.Clustered() {
		_ = e.dir.Seal()
	}
	return errors.Join(e.closeViews(), e.dir.Unlock())
}

// release undoes an opening.
func (e *Engine) release() error { return errors.Join(e.closeStores(), e.dir.Unlock()) }

func (e *Engine) closeStores() error {
	e.notingHeads.Wait()
	if e.store != nil {
		e.store.Close()
		e.store = nil
	}
	return e.closeViews()
}

func (e *Engine) closeViews() (err error) {
	if e.views != nil {
		err, e.views = e.views.Close(), nil
	}
	return err
}
