package app

import (
	"context"
	"errors"
	"time"

	"skald/internal/backup"
	"skald/internal/datadir"
)

// BackUp holds nobody up while it reads the events: it notes the heads, and reads as far as those.
var BackUp = define("back-up", "Make a backup of everything, with its keys", "POST /backups", Organiser, Store,
	func(ctx context.Context, a *App, _ Caller, _ None) (Backup, error) {
		contents, warnings, err := backup.Gather(ctx, a.engine)
		if err != nil {
			return Backup{}, err
		}
		return a.pack(ctx, contents, warnings)
	})

// BackedUp says what a backup holds.
type BackedUp struct {
	Made     time.Time     `json:"made"`
	Heads    datadir.Heads `json:"heads"`
	Warnings []string      `json:"warnings,omitempty" doc:"One for each campaign that is damaged, and so is not in it whole."`
}

// Backup is a backup's file.
type Backup struct {
	BackedUp
	Content []byte `json:"content" doc:"A zip archive. It holds secrets."`
}

// FileName names it by its date.
func (b BackedUp) FileName() string { return b.Made.Format("skald-2006-01-02-150405.zip") }

func (a *App) pack(ctx context.Context, contents backup.Contents, warnings []string) (b Backup, err error) {
	b.BackedUp = BackedUp{a.options.Now().Truncate(time.Second), contents.Heads, warnings}
	b.Content, err = backup.Make(ctx, a.engine, b.Made, contents)
	return b, err
}

func (a *App) latestBackup() string {
	if a.options.Backups == "" {
		return ""
	}
	return backup.Folder(a.options.Backups).Latest(true)
}

// Restore brings a backup into a data directory. It is no operation, since it
// may replace the store, which it cannot do under a running server.
func Restore(ctx context.Context, options Options, in backup.Restoring) (out backup.Restored, err error) {
	from, err := backup.Open(in.File)
	if err != nil {
		return out, err
	}
	defer from.Close()
	warn := options.Warn
	options.Warn = nil // of damage that is about to be mended
	a, err := Open(ctx, options)
	if err != nil {
		return out, err
	}
	a.engine.Doubt() // no seal is trusted with this
	err = a.engine.Write(ctx, func(ctx context.Context) (err error) {
		out, err = backup.Restore(ctx, a.engine, from, in)
		return err
	})
	if warning := a.engine.LossWarning(); warning != "" && warn != nil {
		warn(warning)
	}
	return out, errors.Join(err, a.Close(ctx))
}

var _ = routinely("backup", 15*time.Minute, backUpAnyChange)

func backUpAnyChange(ctx context.Context, a *App) error {
	folder := backup.Folder(a.options.Backups)
	if folder == "" {
		return nil
	}
	var made Backup
	err := a.engine.Read(ctx, func(ctx context.Context) error {
		contents, warnings, err := backup.Gather(ctx, a.engine)
		if err == nil && len(contents.Heads) > 0 && !folder.Holds(contents, warnings == nil) {
			made, err = a.pack(ctx, contents, warnings)
		}
		return err
	})
	if err != nil || made.Content == nil {
		return err
	}
	return folder.Add(made.Made, made.Content, made.Warnings == nil)
}
