package datadir

import "path/filepath"

// LastBackup returns the path of the note of the newest automatic backup.
func (d *Dir) LastBackup() string { return filepath.Join(d.path, "backups.last") }
