package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
)

// WriteWhole leaves the whole file or none, even after a power cut. Only its owner can read it.
func WriteWhole(path string, data []byte) error {
	draft, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return rename(draft.Name(), path)
}

// rename outlives a power cut.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(to))
}

func syncFolder(path string) error {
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

// Unwritable reports whether an error is that of a disk that is full, read-only or failing.
func Unwritable(err error) bool {
	if failure, ok := errors.AsType[*fs.PathError](err); ok && (failure.Op == "write" || failure.Op == "sync") {
		return true
	}
	return slices.ContainsFunc([]error{syscall.ENOSPC, syscall.EDQUOT, syscall.EROFS, fs.ErrPermission}, func(kind error) bool { return errors.Is(err, kind) })
}
