package web

import (
	"slices"
	"time"

	"skald/internal/app"
	"skald/internal/backup"
	"skald/internal/fault"
	"skald/internal/render/wording"
)

// backupsNotice is how the automatic backups are doing, on an organiser's pages. Only the keeper is shown files and causes.
type backupsNotice struct {
	backup.Status
	Keeper bool
}

func (v *visit) backupsNotice() backupsNotice {
	keeper := app.ShowBackups.Allows(v.caller)
	if !keeper && v.me.Role != app.Organiser {
		return backupsNotice{}
	}
	return backupsNotice{v.app.BackupStatus(), keeper}
}

// Age is that of the last good backup.
func (n backupsNotice) Age() string { return wording.Age(time.Since(n.Last.Made)) }

func backUp(v *visit) error {
	made := ask(v, app.BackUp, app.None{})
	return v.downloadFile(made.FileName(), "application/zip", made.Content)
}

func retryBackup(v *visit) error {
	if status := ask(v, app.RetryBackup, app.None{}); status.Problem != "" {
		return v.done("The backup has failed again.")
	}
	return v.done("The backups are up to date.")
}

func giveUpBackups(v *visit) error {
	ask(v, app.GiveUpBackups, app.None{})
	return v.done("Skald goes on from here. Those backups are kept.")
}

// restorePreview has a button for all that loses nothing, and one for each campaign that would lose something.
type restorePreview struct {
	backup.Restored
	Stale bool
}

func (p restorePreview) has(fates ...backup.Fate) bool {
	return slices.ContainsFunc(p.Campaigns, func(c backup.RestoredCampaign) bool { return slices.Contains(fates, c.Fate) })
}

// Gains reports whether anything can be restored with no loss.
func (p restorePreview) Gains() bool {
	return p.has(backup.Added, backup.Extended, backup.Mended) ||
		slices.ContainsFunc(p.Campaigns, func(c backup.RestoredCampaign) bool { return c.Photos > 0 })
}

// Diverged reports whether a campaign needs a choice, so that the others are restored one by one.
func (p restorePreview) Diverged() bool { return p.has(backup.Replaced) }

func restore(v *visit) error {
	in := app.Restoring{Automatic: v.field("automatic")}
	in.File, in.Content = v.uploadedFile()
	if !v.ticked("commit") && !v.ticked("only") && !v.ticked("back") {
		return v.within("restore-preview", restorePreview{Restored: ask(v, app.PreviewRestore, in)})
	}
	chosen := in
	chosen.Restoring = backup.Restoring{Only: v.field("only") + v.field("back"), Overwrite: v.ticked("back"), Expect: v.field("expect")}
	restored := ask(v, app.Restore, chosen)
	if fault.CodeOf(v.err) == fault.Stale {
		v.err = nil
		return v.within("restore-preview", restorePreview{ask(v, app.PreviewRestore, in), true})
	}
	return v.goTo("/?all=1", append([]string{"The backup is restored."}, restored.Warnings...)...)
}
