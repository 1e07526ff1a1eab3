package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"

	"skald/campaign"
	"skald/events/store"
	"skald/internal/fault"
	"skald/projections"
)

// Work is what runs with the engine locked. It may be run again, so it keeps nothing from one run to the next.
type Work func(context.Context) error

// job is what the loop remembers of some work between its runs.
type job struct {
	writes bool
	client context.Context //nolint:containedctx // ends when whoever asked has left
	// command is the id of a command that came with none.
	command string
	sent    bool // an append has been tried
	// stored is set once the work's events are in the store, so that they are not decided again.
	stored *campaign.Decision
	// overtaken counts the runs that were wasted, because others wrote while the lock was let go.
	overtaken int
}

type jobKey struct{}

func jobOf(ctx context.Context) *job {
	j, _ := ctx.Value(jobKey{}).(*job)
	return j
}

// WhileWanted gives the work of a [Engine.Write] a context that ends when its client leaves, for long steps that store nothing.
func WhileWanted(ctx context.Context) context.Context {
	j := jobOf(ctx)
	return context.WithValue(j.client, jobKey{}, j)
}

// Read runs work beside other readers.
func (e *Engine) Read(ctx context.Context, work Work) error {
	return e.inWords(e.loop(ctx, &job{client: ctx}, work))
}

// Write runs work alone. A client who leaves cannot stop it between the store and the read models.
func (e *Engine) Write(ctx context.Context, work Work) error {
	j := &job{writes: true, client: ctx, command: rand.Text()}
	err := e.loop(context.WithoutCancel(ctx), j, work)
	switch failed := fault.CodeOf(err) == fault.Internal; {
	case err != nil && j.stored != nil:
		if failed && !unwritable(err) {
			err = fault.New(fault.Unavailable, "%v", err)
		}
		return fault.While(e.inWords(err), "the command is stored, so do not repeat it, but it cannot be shown yet")
	case failed && unwritable(err):
		return fault.While(e.inWords(err), "nothing was recorded")
	}
	return e.inWords(err)
}

// loop is the one place that tries again: whenever another writer came first, and once after damage is mended.
func (e *Engine) loop(ctx context.Context, j *job, work Work) error {
	ctx = context.WithValue(ctx, jobKey{}, j)
	if err := e.Refresh(j.client); err != nil {
		return err
	}
	for mended := false; ; {
		err := e.run(ctx, j, work)
		switch {
		case errors.Is(err, store.ErrConflict):
			continue
		case errors.Is(err, projections.ErrMoved):
			j.overtaken++
			continue
		case mended || e.health.now() < doubted:
			return err
		}
		mended = true
		errMend := e.alone(ctx, e.mend)
		if err == nil {
			return nil
		}
		if errMend != nil && (j.writes || brokenViews(err)) {
			return errMend
		}
	}
}

// run runs work once, under the lock that it needs.
func (e *Engine) run(ctx context.Context, j *job, work Work) error {
	if j.writes {
		return e.alone(ctx, func(ctx context.Context) error {
			if err := j.client.Err(); err != nil && j.stored == nil {
				return err
			}
			if err := e.mend(ctx); err != nil {
				return err
			}
			defer e.options.Changed(ctx)
			return e.guarded(ctx, work)
		})
	}
	if e.health.now() != current {
		_ = e.alone(ctx, e.mend) // if there is still no room, what the read models have is better than nothing
	}
	e.mu.RLock()
	defer e.mu.RUnlock()
	if e.health.now() == closed {
		return errClosed
	}
	return e.guarded(ctx, work)
}

func (e *Engine) alone(ctx context.Context, work Work) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	defer e.warnOfLosses()
	defer e.announce()
	return e.guarded(context.WithoutCancel(ctx), work)
}

// guarded turns a panic into an error, and notes what an error says of the engine's health.
func (e *Engine) guarded(ctx context.Context, work Work) (err error) {
	defer func() {
		if brokenViews(err) {
			e.health.fallTo(unusable)
		}
		e.noteReplaced(err)
	}()
	defer e.recoverInto(&err)
	return work(ctx)
}

// recoverInto must be deferred.
func (e *Engine) recoverInto(err *error) {
	if cause := recover(); cause != nil {
		e.Warn(fmt.Sprintf("Skald has a bug: %v\n%s", cause, debug.Stack()))
		*err = fmt.Errorf("a bug in Skald stopped this: %v", cause)
	}
}

// noteReplaced doubts a store whose files another program has changed.
func (e *Engine) noteReplaced(err error) {
	if !errors.Is(err, store.ErrReplaced) {
		return
	}
	e.health.fallTo(doubted)
	e.Warn(fmt.Sprintf("Beware: %v, so Skald checks them. Keep %s out of any folder that is synced.", store.ErrReplaced, e.options.Data))
}
