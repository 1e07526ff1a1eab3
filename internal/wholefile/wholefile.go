// Package wholefile replaces files whole or not at all, whether the disk fills up or the power fails.
package wholefile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// DraftPattern matches the names of drafts, which a crash may leave behind.
const DraftPattern = ".skald-*.draft"

// Draft is a file's next content, complete and on disk beside it.
type Draft struct {
	Path   string
	target string
}

// Write replaces a file, or makes it with the given permissions.
func Write(path string, perm fs.FileMode, write func(io.Writer) error) error {
	draft, err := Prepare(path, perm, write)
	if err != nil {
		return err
	}
	return draft.Commit()
}

// Bytes is the write function for content that is at hand.
func Bytes(content []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}
}

// Prepare writes a draft. A file that is there already passes its permissions on, and a link to it stays a link.
func Prepare(path string, perm fs.FileMode, write func(io.Writer) error) (Draft, error) {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	draft := Draft{filepath.Join(filepath.Dir(path), ".skald-"+rand.Text()+".draft"), path}
	file, err := os.OpenFile(draft.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return Draft{}, err
	}
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // a stick's file system has none to set
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		draft.Discard()
		return Draft{}, err
	}
	return draft, nil
}

// Commit puts the draft in the file's place, or else discards it.
func (d Draft) Commit() error {
	err := Rename(d.Path, d.target)
	if err != nil {
		d.Discard()
	}
	return err
}

// Discard throws away a draft that has not been committed.
func (d Draft) Discard() { _ = os.Remove(d.Path) } // one that stays harms nothing

// Rename outlives a power cut.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(to))
}

// SyncFolder makes a folder's entries outlive a power cut.
func SyncFolder(path string) error {
	// Windows journals a folder's entries, and cannot sync one.
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
