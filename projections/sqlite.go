//go:build cgo

package projections

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

// Unreadable reports whether an error means that the file is no database, or a broken one.
func Unreadable(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && (failure.Code == sqlite3.ErrNotADB || failure.Code == sqlite3.ErrCorrupt)
}
