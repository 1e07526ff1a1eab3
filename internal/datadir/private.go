package datadir

import "os"

// makePrivate closes to other users what a copy or an earlier Skald has left open. The directory
// itself may be the user's own, and stays as it is. Some disks know no permissions, which is no failure.
func (d *Dir) makePrivate() {
	const others = 0o077
	for _, path := range []string{d.Events(), d.keys(), d.Views(), d.Views() + "-wal", d.Views() + "-shm", d.headsFile(), d.accessFile()} {
		if info, err := os.Stat(path); err == nil && info.Mode()&others != 0 {
			_ = os.Chmod(path, info.Mode()&^others)
		}
	}
}
