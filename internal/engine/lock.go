package engine

import (
	"context"
	"sync"
	"time"

	"skald/events"
	"skald/projections"
)

const (
	// patience is how long deciding or asking keeps the lock. Nearly all work is done by then, and so is never overtaken.
	patience = 50 * time.Millisecond
	// mostOvertaken is how often long work begins again for others' sake. After that it keeps the lock, and they wait.
	mostOvertaken = 3
)

func (e *Engine) lockOf(j *job) sync.Locker {
	if j.writes {
		return &e.mu
	}
	return e.mu.RLocker()
}

// Unlocked lets others in while the running work does something long. Anything may have changed when it returns.
func (e *Engine) Unlocked(ctx context.Context, long func() error) error {
	lock := e.lockOf(jobOf(ctx))
	lock.Unlock()
	defer lock.Lock()
	return long()
}

// Ask runs a question about a campaign, and loads what it wants. The question must use
// nothing else of the engine's, since others are let in if it takes long.
func (e *Engine) Ask(ctx context.Context, id events.CampaignID, question func(*projections.Campaign) error) error {
	c, err := e.Campaign(ctx, id)
	if err != nil {
		return err
	}
	return e.Patiently(ctx, func() error { return c.Run(func() error { return question(c) }) })
}

// Patiently is [Engine.Unlocked] for work that is mostly short.
func (e *Engine) Patiently(ctx context.Context, work func() error) error {
	j := jobOf(ctx)
	if j.overtaken >= mostOvertaken {
		return work()
	}
	lock := e.lockOf(j)
	timer := time.AfterFunc(patience, lock.Unlock)
	defer func() {
		if !timer.Stop() {
			lock.Lock()
		}
	}()
	return work()
}
