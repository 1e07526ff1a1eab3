//go:build !cgo

package projections

// Without cgo go-sqlite3 builds a stub that fails at the first query. Fail now instead.
var _ int = "Skald needs cgo for SQLite: install a C compiler and set CGO_ENABLED=1"

// Unreadable is here so that the message above is the only one.
func Unreadable(err error) bool { return false }

// Unwritable is here for the same reason.
func Unwritable(err error) bool { return false }
