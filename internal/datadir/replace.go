package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"skald/internal/wholefile"
)

// A new history is built in draft/new. Renaming draft to ready is the moment at
// which it counts. The old history then moves into ready, which is kept.
const (
	draftFolder = "restore.draft"
	readyFolder = "restore.ready"
	newFolder   = "new"
)

// Draft returns an empty directory, in which to build a store for [Dir.AdoptDraft].
func (d *Dir) Draft() (*Dir, error) {
	if err := d.DropDraft(); err != nil {
		return nil, err
	}
	return Open(filepath.Join(d.path, draftFolder, newFolder))
}

// DropDraft throws away a draft that was not put in place.
func (d *Dir) DropDraft() error { return os.RemoveAll(filepath.Join(d.path, draftFolder)) }

// Path returns where the directory is.
func (d *Dir) Path() string { return d.path }

// AdoptDraft makes the draft count. From then on, even a crash leads to [Dir.FinishReplacing].
func (d *Dir) AdoptDraft() error {
	if err := d.MarkBehind(); err != nil { // readers must come by way of Prepare
		return err
	}
	return wholefile.Rename(filepath.Join(d.path, draftFolder), filepath.Join(d.path, readyFolder))
}

// Replacing reports whether an adopted draft is not in place yet.
func (d *Dir) Replacing() bool { return exists(filepath.Join(d.path, readyFolder)) }

// FinishReplacing swaps the closed store, and what belongs with it, for an adopted draft's. It returns
// the folder that now holds the old ones. It may be cut short at any point, and begun again.
func (d *Dir) FinishReplacing() (old string, err error) {
	if !d.Replacing() {
		return "", nil
	}
	ready := filepath.Join(d.path, readyFolder)
	incoming := filepath.Join(ready, newFolder)
	// The new store is the first to come in. So while it waits, whatever is in place is old.
	parts := []string{d.Events(), d.headsFile(), d.accessFile(), d.Views(), d.Views() + "-wal", d.Views() + "-shm"}
	if exists(filepath.Join(incoming, filepath.Base(d.Events()))) {
		if err := move(parts, d.path, ready); err != nil {
			return "", err
		}
	}
	if err := move(parts, incoming, d.path); err != nil {
		return "", err
	}
	if err := errors.Join(d.Unseal(), os.RemoveAll(incoming)); err != nil {
		return "", err
	}
	old = filepath.Join(d.path, "replaced-"+time.Now().Format("2006-01-02-150405.000"))
	return old, wholefile.Rename(ready, old)
}

// move takes those of the parts that one folder has to another.
func move(parts []string, from, to string) error {
	for _, part := range parts {
		name := filepath.Base(part)
		if !exists(filepath.Join(from, name)) {
			continue
		}
		if err := wholefile.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
