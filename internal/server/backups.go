package server

import (
	"time"

	"skald/internal/backup"
	"skald/internal/render/wording"
)

// backupTrouble is the lines for /healthz, if there is any. Anyone may read them, so they name no file and no cause.
func backupTrouble(status backup.Status) (lines string) {
	switch {
	case status.Problem == "":
	case status.Last == nil:
		lines = "backups: failing; there is no good one\n"
	default:
		lines = "backups: failing; the last good one is " + wording.Age(time.Since(status.Last.Made)) + " old\n"
	}
	if status.Ahead != nil {
		lines += "backups: one has history that the data directory lacks\n"
	}
	return lines
}
