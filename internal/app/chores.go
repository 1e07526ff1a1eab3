package app

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"
)

// chore is work that a server does by itself.
type chore struct {
	name  string
	every time.Duration
	// do runs with the App unlocked, so it calls operations.
	do func(context.Context) error
}

// chores are done when a server starts, and then again after each rest.
func (a *App) chores() []chore {
	all := []chore{
		{"backup", 15 * time.Minute, a.BackUpAnyChange},
		{"check the invitations", 15 * time.Minute, a.checkInvitations},
		{"turn the rounds over", 10 * time.Second, a.turnOverAll},
		{"webhooks", time.Second, a.sendNews},
	}
	if a.engine.Clustered() {
		// This is how soon the watchers of one Skald hear of what another has stored.
		all = append(all, chore{"follow the cluster", 100 * time.Millisecond, a.engine.Refresh})
	}
	return all
}

// run keeps a chore's panic from ending the server.
func (c chore) run(ctx context.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a bug in Skald: %v", cause)
		}
	}()
	return c.do(ctx)
}

// Attend does the chores until the context ends.
func (a *App) Attend(ctx context.Context, log *slog.Logger) {
	var all sync.WaitGroup
	defer all.Wait()
	for _, c := range a.chores() {
		all.Go(func() {
			for ctx.Err() == nil {
				if err := c.run(ctx); err != nil && ctx.Err() == nil {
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
