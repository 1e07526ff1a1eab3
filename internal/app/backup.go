package app

import (
	"context"
	"io"
	"time"

	"skald/events"
	"skald/internal/backup"
	"skald/internal/datadir"
	"skald/internal/spool"
)

// The operations on backups.
var (
	// BackUp holds nobody up while it reads the events: it notes the heads, and reads as far as those.
	BackUp = define("back-up", "Make a backup of everything, with its keys", "POST /backups", Organiser, Store, backUp)

	ShowBackups = define("show-backups", "See how the automatic backups are doing", "GET /backups/automatic", Organiser, Views,
		func(_ context.Context, a *App, _ Caller, _ None) (backup.Status, error) { return a.BackupStatus(), nil })

	RetryBackup = define("retry-backup", "Make the automatic backup now", "POST /backups/automatic", Organiser, Store,
		func(ctx context.Context, a *App, _ Caller, _ None) (backup.Status, error) {
			return a.backUpNow(ctx), nil
		})

	GiveUpBackups = define("give-up-backups", "Go on without the history that only backups have", "DELETE /backups/ahead", Organiser, Store,
		func(ctx context.Context, a *App, _ Caller, _ None) (backup.Status, error) {
			if err := a.backups.Folder.GiveUp(ctx, a.engine, func(events.CampaignID) bool { return true }); err != nil {
				return backup.Status{}, err
			}
			return a.backUpNow(ctx), nil
		})
)

// BackedUp says what a backup holds.
type BackedUp struct {
	Made       time.Time     `json:"made"`
	Heads      datadir.Heads `json:"heads"`
	Warnings   []string      `json:"warnings,omitempty" doc:"One for each campaign that is damaged, and so is not in it whole."`
	LostPhotos []string      `json:"lost_photos,omitempty" doc:"A warning for each photo that was lost before."`
}

// Backup is a backup's file.
type Backup struct {
	BackedUp
	Content spool.File `json:"content" doc:"A zip archive. It holds secrets."`
}

// Carried returns the file, for a front end that streams it.
func (b *Backup) Carried() *spool.File { return &b.Content }

// FileName names it by its date.
func (b BackedUp) FileName() string { return b.Made.Format("skald-2006-01-02-150405.zip") }

func backUp(ctx context.Context, a *App, _ Caller, _ None) (b Backup, err error) {
	contents, warnings, err := backup.Gather(ctx, a.engine)
	if err != nil {
		return b, err
	}
	b.BackedUp = BackedUp{Made: a.options.Now().Truncate(time.Second), Heads: contents.Heads, Warnings: warnings}
	b.Content, err = spool.Write(func(w io.Writer) (err error) {
		b.LostPhotos, err = backup.Make(ctx, a.engine, w, backup.Manifest{Made: b.Made, Contents: contents})
		return err
	})
	return b, err
}

// BackUpAnyChange brings the automatic backups up to date. A server calls it once more as it stops.
func (a *App) BackUpAnyChange(ctx context.Context) error { return a.backups.Run(ctx, a.engine) }

// CompareWithBackups warns if the directory has gone back since a server last backed it up. It needs the store.
func (a *App) CompareWithBackups(ctx context.Context) {
	_ = a.backups.Folder.WarnIfAhead(ctx, a.engine) // the command that follows meets the same trouble
}

// BackupStatus says how the automatic backups are doing. It names files, so it is not for everyone.
func (a *App) BackupStatus() backup.Status { return a.backups.Status() }

// backUpNow is BackUpAnyChange for a running operation.
func (a *App) backUpNow(ctx context.Context) backup.Status {
	_ = a.engine.Unlocked(ctx, func() error { return a.BackUpAnyChange(ctx) }) // the status tells of a failure
	return a.BackupStatus()
}
