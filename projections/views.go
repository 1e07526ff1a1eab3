// Package projections keeps Skald's read models in SQLite: boards, scores, the
// ledger and the standings. All of it follows from the events, so the file can
// be deleted at any time.
package projections

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"

	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/ledger"
	"skald/projections/internal/query"
	"skald/projections/internal/results"
	"skald/projections/internal/scores"
)

// version must be raised whenever a table, a snapshot or a fold changes.
const version = 7

const schema = campaigns.Schema + boards.Schema + scores.Schema + ledger.Schema + results.Schema + chronicle.Schema

// ErrOutdated means that the file is not this Skald's read models: they are of
// another version, or not readable. Delete it, and apply the events again.
var ErrOutdated = errors.New("the read models are outdated")

// Views is the open read models. It remembers what it has read, so nothing else
// may write to its file meanwhile. Reads may run beside each other, and an Apply runs alone.
type Views struct {
	db     *sql.DB
	recent sync.Map // a *kept for each campaign
}

// Open opens the read models at a path, and makes empty ones if there are none.
func Open(ctx context.Context, path string) (*Views, error) {
	name, err := dataSource(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite3", name)
	if err != nil {
		return nil, err
	}
	v := &Views{db: db}
	if err = v.ensureSchema(ctx); Unreadable(err) {
		err = ErrOutdated
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), db.Close())
	}
	return v, nil
}

// dataSource escapes the path: joined as text, a "?" or "#" in it would silently put the file elsewhere.
func dataSource(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	return (&url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_journal_mode=WAL&_synchronous=NORMAL&_busy_timeout=30000&_txlock=immediate&_stmt_cache_size=64",
	}).String(), err
}

func (v *Views) ensureSchema(ctx context.Context) error {
	stored := func(db query.DB) (int, error) { return query.First(ctx, db, query.Itself[int], `PRAGMA user_version`) }
	if found, err := stored(v.db); err != nil || found == version {
		return err
	}
	return v.inTx(ctx, func(tx *sql.Tx) error {
		if found, err := stored(tx); err != nil || found == version {
			return err
		}
		if tables, err := query.First(ctx, tx, query.Itself[int], `SELECT count(*) FROM sqlite_schema`); err != nil || tables > 0 {
			return errors.Join(err, ErrOutdated)
		}
		return query.Exec(ctx, tx, fmt.Sprintf("%s PRAGMA user_version = %d;", schema, version))
	})
}

func (v *Views) inTx(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := v.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back by itself; the first error is the one that matters
		return err
	}
	return tx.Commit()
}

// Intact reads the whole file, and reports whether SQLite finds it sound.
func (v *Views) Intact(ctx context.Context) bool {
	verdict, err := query.First(ctx, v.db, query.Itself[string], `PRAGMA quick_check(1)`)
	return err == nil && verdict == "ok"
}

// Sync puts all that has been applied on disk. Until then a power cut may lose
// the latest transactions, though never part of one.
func (v *Views) Sync(ctx context.Context) error {
	busy, err := query.First(ctx, v.db, func(busy *bool) []any { return []any{busy, new(int), new(int)} }, `PRAGMA wal_checkpoint(FULL)`)
	if busy {
		return errors.New("another program is reading the read models")
	}
	return err
}

// Close closes the file.
func (v *Views) Close() error { return v.db.Close() }
