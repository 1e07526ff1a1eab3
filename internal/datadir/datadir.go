// Package datadir is the data directory: its lock, and the small files beside
// the event store and the read models that say whether those can be trusted.
package datadir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"skald/internal/wholefile"
)

// patience is how long a command waits for the lock before it says so.
const patience = 3 * time.Second

// Dir is a data directory.
type Dir struct {
	path   string
	lock   *flock.Flock
	marked bool // whether the holder of the lock has left the sign of [Dir.MarkBehind]
}

// Open makes the directory if it is missing, and refuses that of a newer Skald.
func Open(path string) (*Dir, error) {
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, fmt.Errorf("make the data directory: %w", err)
	}
	d := &Dir{path: path, lock: flock.New(filepath.Join(path, "lock"))}
	_, err := d.checkFormat()
	return d, err
}

// Events returns the event store's folder.
func (d *Dir) Events() string { return filepath.Join(d.path, "events") }

// Views returns the path of the read models.
func (d *Dir) Views() string { return filepath.Join(d.path, "views.db") }

// Lock waits until no other process uses the directory or, if shared, until
// none writes to it. It calls waiting if that takes long, and fails with [Served]
// if a server has it. The system lets go of the lock when its process dies.
func (d *Dir) Lock(ctx context.Context, shared bool, waiting func()) error {
	defer time.AfterFunc(patience, waiting).Stop()
	take := d.lock.TryLock
	if shared {
		take = d.lock.TryRLock
	}
	// A blocked wait could not notice that the holder has become a server.
	for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
		// The server is asked for first, since the lock's file may have been replaced under it.
		if server := d.server(); server != nil && !d.lock.Locked() {
			return server
		}
		if taken, err := take(); err != nil {
			return fmt.Errorf("lock the data directory: %w", err)
		} else if taken {
			return nil
		}
	}
	return ctx.Err()
}

// Unlock lets go of the lock.
func (d *Dir) Unlock() error {
	d.marked = false
	return d.lock.Unlock()
}

func (d *Dir) behindFile() string { return filepath.Join(d.path, "views.behind") }

// MarkBehind leaves a sign, which outlives a power cut, that the read models may lack events.
func (d *Dir) MarkBehind() error {
	if d.marked {
		return nil
	}
	if err := os.WriteFile(d.behindFile(), nil, 0o600); err != nil {
		return err
	}
	err := wholefile.SyncFolder(d.path) // an empty file is only its entry there
	d.marked = err == nil
	return err
}

// Behind reports whether that sign is there.
func (d *Dir) Behind() bool { return exists(d.behindFile()) }

// ClearBehind takes the sign away.
func (d *Dir) ClearBehind() error {
	d.marked = false
	return removeAll(d.behindFile())
}

// RemoveDatabase removes a SQLite file. Its log goes first: left behind, it would be applied to the next one.
func RemoveDatabase(path string) error { return removeAll(path+"-wal", path+"-shm", path) }

func removeAll(paths ...string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
