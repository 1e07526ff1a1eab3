package app

import (
	"context"
	"path/filepath"

	"skald/internal/backup"
	"skald/internal/fault"
	"skald/internal/spool"
)

// Restoring gives a backup, and says how to restore it.
type Restoring struct {
	backup.Restoring
	File      string     `json:"file,omitempty" doc:"Its name, for errors."`
	Content   spool.File `json:"content,omitzero"`
	Automatic string     `json:"automatic,omitempty" doc:"The name of an automatic backup, in place of content."`
}

// Carried returns the file, for a front end that streams it.
func (r *Restoring) Carried() *spool.File { return &r.Content }

// The operations that restore a backup.
var (
	// PreviewRestore also shows a plan that Restore would refuse, so that a page can offer the way on.
	PreviewRestore = restoring("preview-restore", "See what restoring a backup would do", "POST /restores/preview",
		func(ctx context.Context, a *App, from *backup.Backup, in backup.Restoring) (backup.Restored, error) {
			return backup.Plan(ctx, a.engine, from, in)
		})

	Restore = restoring("restore", "Restore a backup", "POST /restores",
		func(ctx context.Context, a *App, from *backup.Backup, in backup.Restoring) (backup.Restored, error) {
			out, err := a.restore(ctx, from, in)
			if err == nil {
				a.backUpNow(ctx)
			}
			return out, err
		})
)

// ErrRestored ends every [App.Watch] when the store is replaced.
var ErrRestored = fault.New(fault.Stale, "a backup has been restored").Try("Read the campaign afresh.")

type restorer func(context.Context, *App, *backup.Backup, backup.Restoring) (backup.Restored, error)

func restoring(name, summary, route string, do restorer) Op[Restoring, backup.Restored] {
	return define(name, summary, route, Organiser, Writing, func(ctx context.Context, a *App, _ Caller, in Restoring) (out backup.Restored, err error) {
		err = a.useBackup(in, func(from *backup.Backup) error {
			out, err = do(ctx, a, from, in.Restoring)
			return err
		})
		return out, err
	})
}

func (a *App) useBackup(in Restoring, use func(*backup.Backup) error) error {
	if in.Automatic == "" {
		from, err := backup.Read(in.File, in.Content)
		if err != nil {
			return err
		}
		return use(from)
	}
	if a.backups.Folder == "" {
		return fault.New(fault.UnknownName, "this Skald makes no automatic backups").Try("Give a backup's file.")
	}
	return backup.Use(filepath.Join(string(a.backups.Folder), filepath.Base(in.Automatic)), use)
}

func (a *App) restore(ctx context.Context, from *backup.Backup, in backup.Restoring) (backup.Restored, error) {
	out, err := backup.Restore(ctx, a.engine, from, in)
	if err == nil {
		_ = a.backups.Folder.GiveUp(ctx, a.engine, out.WentBack) // or else the pages ask
	}
	return out, err
}

// RestoreFile is Restore for a directory that no server has, and for a file of any size. A preview refuses what the restore would.
func RestoreFile(ctx context.Context, options Options, path string, in backup.Restoring, preview bool) (out backup.Restored, err error) {
	warn := options.Warn
	options.Warn = nil // of damage that is about to be mended
	err = backup.Use(path, func(from *backup.Backup) error {
		a, err := Open(ctx, options)
		if err != nil {
			return fault.While(err, "nothing was restored")
		}
		defer func() { _ = a.Close(ctx) }() // whatever it fails to do, the next command does, and the restore stands
		err = a.engine.Write(ctx, func(ctx context.Context) (err error) {
			if !preview {
				out, err = a.restore(ctx, from, in)
			} else if out, err = backup.Plan(ctx, a.engine, from, in); err == nil {
				err = out.Check(a.engine, in)
			}
			return err
		})
		if warning := a.engine.LossWarning(); warning != "" {
			warn(warning)
		}
		return err
	})
	return out, err
}
