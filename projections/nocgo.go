//go:build !cgo

package projections

// Without cgo go-sqlite3 builds a stub that fails at the first query. Fail now instead.
var _ int = "Skald needs cgo for SQLite: install a C compiler and set CGO_ENABLED=1"

func unreadable(error) bool { return false }
