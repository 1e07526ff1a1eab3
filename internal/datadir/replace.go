package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// A new history is built in draft/new. Renaming draft to ready is the moment at
// which it counts. The old history then moves into ready, which is kept.
const (
	draftFolder = "restore.draft"
	readyFolder = "restore.ready"
	newFolder   = "new"
)

// Draft returns an empty directory, in which to build what [Dir.Replace] puts in place.
func (d *Dir) Draft() (*Dir, error) {
	if err := d.DropDraft(); err != nil {
		return nil, err
	}
	return Open(filepath.Join(d.path, draftFolder, newFolder))
}

// DropDraft throws away a draft that was not put in place.
func (d *Dir) DropDraft() error { return os.RemoveAll(filepath.Join(d.path, draftFolder)) }

// Replace swaps the closed store, its heads and its read models for the draft's, and
// returns the folder that now holds the old ones. A crash leaves all or none swapped.
func (d *Dir) Replace() (old string, err error) {
	if err := d.MarkBehind(); err != nil { // readers must come by way of Prepare
		return "", err
	}
	if err := rename(filepath.Join(d.path, draftFolder), filepath.Join(d.path, readyFolder)); err != nil {
		return "", err
	}
	return d.finishReplacing()
}

// finishReplacing may be cut short at any point, and begun again.
func (d *Dir) finishReplacing() (old string, err error) {
	ready := filepath.Join(d.path, readyFolder)
	if !exists(ready) {
		return "", nil
	}
	for _, path := range []string{d.Views() + "-wal", d.Views() + "-shm", d.Views(), d.accessFile(), d.headsFile(), d.Events()} {
		aside, incoming := filepath.Join(ready, filepath.Base(path)), filepath.Join(ready, newFolder, filepath.Base(path))
		swapped := path == d.headsFile() || path == d.Events()
		if exists(path) && (!swapped || exists(incoming)) {
			err = rename(path, aside)
		}
		if err == nil && exists(incoming) {
			err = rename(incoming, path)
		}
		if err != nil {
			return "", err
		}
	}
	if err := errors.Join(d.Unseal(), os.RemoveAll(filepath.Join(ready, newFolder))); err != nil {
		return "", err
	}
	old = filepath.Join(d.path, "replaced-"+time.Now().Format("2006-01-02-150405.000"))
	return old, rename(ready, old)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
