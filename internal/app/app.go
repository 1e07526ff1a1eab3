// Package app is the table of Skald's operations, and who may use each. Every
// front end reaches the rules and the stores through it alone.
package app

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"skald/config"
	"skald/events"
	"skald/internal/backup"
	"skald/internal/engine"
	"skald/internal/invite"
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
	options Options
	engine  *engine.Engine
	backups backup.Automatic
	// narrowed counts the times that rights were taken away, so that watchers know to ask again.
	narrowed atomic.Uint64
}

// Open waits for its turn at a data directory, and brings the read models up to date.
func Open(ctx context.Context, options Options) (_ *App, err error) {
	options.fillIn()
	a := &App{options: options, backups: backup.Automatic{Folder: backup.Folder(options.Backups)}}
	a.engine, err = engine.Open(ctx, engine.Options{
		Data: options.Data, NATS: options.NATS, ReadOnly: options.ReadOnly,
		Waiting: options.Waiting, Warn: options.Warn, Progress: options.Progress, Now: options.Now,
		LatestBackup: a.backups.Folder.Latest, Examined: invite.Mend, Changed: a.queueNews,
	})
	if err != nil {
		return nil, err
	}
	return a, nil
}

func (o *Options) fillIn() {
	if o.Warn == nil {
		o.Warn = func(string) {}
	}
	if o.Progress == nil {
		o.Progress = func(events.CampaignID, uint64, uint64) {}
	}
	if o.Waiting == nil {
		o.Waiting = func() {}
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Roll == nil {
		o.Roll = func(sides int) int { return rand.IntN(sides) + 1 }
	}
}

// Close lets the next process in.
func (a *App) Close(ctx context.Context) error { return a.engine.Close(ctx) }
