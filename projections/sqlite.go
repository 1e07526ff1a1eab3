//go:build cgo

package projections

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

// unreadable reports whether SQLite found a file that is no database, or a broken one.
func unreadable(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && (failure.Code == sqlite3.ErrNotADB || failure.Code == sqlite3.ErrCorrupt)
}
