//go:build cgo

package projections

import (
	"errors"
	"slices"

	"github.com/mattn/go-sqlite3"

	"skald/events"
	"skald/projections/internal/query"
)

// Unreadable reports whether an error means that the file is no database, or is
// broken, or holds what no projection wrote.
func Unreadable(err error) bool {
	if failure, ok := errors.AsType[sqlite3.Error](err); ok {
		return slices.Contains([]sqlite3.ErrNo{sqlite3.ErrNotADB, sqlite3.ErrCorrupt, sqlite3.ErrError, sqlite3.ErrConstraint}, failure.Code)
	}
	return errors.Is(err, query.ErrGarbled) || errors.Is(err, events.ErrDamaged)
}

// Unwritable reports whether an error is SQLite's for a disk that is full, read-only or failing.
func Unwritable(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && slices.Contains([]sqlite3.ErrNo{sqlite3.ErrFull, sqlite3.ErrReadonly, sqlite3.ErrIoErr, sqlite3.ErrCantOpen}, failure.Code)
}
