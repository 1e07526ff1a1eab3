package app

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"
)

// following is how soon the watchers of one Skald hear of what another has stored.
const following = 100 * time.Millisecond

// chore is work that a server does by itself.
type chore struct {
	name  string
	every time.Duration
	// do runs with the App unlocked, so it calls operations.
	do func(context.Context, *App) error
}

var chores []chore

// routinely declares a chore, which is done when a server starts and then again after each rest.
func routinely(name string, rest time.Duration, do func(context.Context, *App) error) chore { //nolint:unparam // a declaration needs a value
	chores = append(chores, chore{name, rest, do})
	return chores[len(chores)-1]
}

// run keeps a chore's panic from ending the server.
func (c chore) run(ctx context.Context, a *App) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a bug in Skald: %v", cause)
		}
	}()
	return c.do(ctx, a)
}

// Attend does the chores until the context ends.
func (a *App) Attend(ctx context.Context, log *slog.Logger) {
	var all sync.WaitGroup
	defer all.Wait()
	due := slices.Clip(chores)
	if a.engine.Clustered() {
		due = append(due, chore{"follow the cluster", following, func(ctx context.Context, a *App) error { return a.engine.Refresh(ctx) }})
	}
	for _, c := range due {
		all.Go(func() {
			for ctx.Err() == nil {
				if err := c.run(ctx, a); err != nil && ctx.Err() == nil {
					log.Warn("chore failed", "chore", c.name, "error", err)
				}
				select {
				case <-ctx.Done():
				case <-time.After(c.every):
				}
			}
		})
	}
}
