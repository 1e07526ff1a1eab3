package datadir

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"skald/internal/wholefile"
)

// WriteWhole leaves the whole file or none, even after a power cut. Only its owner can read it.
func WriteWhole(path string, data []byte) error {
	return wholefile.Write(path, 0o600, wholefile.Bytes(data))
}

// Unwritable reports whether an error is that of a disk that is full, read-only or failing.
func Unwritable(err error) bool {
	if failure, ok := errors.AsType[*fs.PathError](err); ok && (failure.Op == "write" || failure.Op == "sync") {
		return true
	}
	return slices.ContainsFunc([]error{syscall.ENOSPC, syscall.EDQUOT, syscall.EROFS, fs.ErrPermission}, func(kind error) bool { return errors.Is(err, kind) })
}
