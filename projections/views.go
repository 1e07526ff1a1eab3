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
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"skald/events"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// ErrOutdated means that the file is not this Skald's read models: they are of
// another version, or not readable. Delete it, and apply the events again.
var ErrOutdated = errors.New("the read models are outdated")

// Views is the open read models: the file, and what is in memory of it. Nothing else may write
// to the file meanwhile. It is safe for concurrent use, if events are kept or applied by one caller at a time.
type Views struct {
	db   *sql.DB
	path string

	saving sync.Mutex // held for the whole of a save

	mu      sync.Mutex
	kept    map[events.CampaignID]*kept
	unsaved []projector.Change // oldest first
	timer   *time.Timer        // for the next save
	failure error              // of the last one
	closed  bool
}

// Open opens the read models at a path, and makes empty ones if there are none.
func Open(ctx context.Context, path string) (*Views, error) {
	name, err := dataSource(path)
	if err != nil {
		return nil, err
	}
	// SQLite would let everyone read a new file, and gives its log the same rights. If this fails, so does SQLite.
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	}
	db, err := sql.Open("sqlite3", name)
	if err != nil {
		return nil, err
	}
	db.SetMaxIdleConns(8) // opening one reads the whole schema
	v := &Views{db: db, path: path, kept: map[events.CampaignID]*kept{}}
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
		RawQuery: "_journal_mode=WAL&_synchronous=NORMAL&_busy_timeout=2000&_txlock=immediate&_stmt_cache_size=64",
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
		return query.Exec(ctx, tx, fmt.Sprintf("%s PRAGMA user_version = %d;", schema(), version))
	})
}

// Intact reads the whole file, and reports whether SQLite finds it sound.
func (v *Views) Intact(ctx context.Context) bool {
	verdict, err := query.First(ctx, v.db, query.Itself[string], `PRAGMA quick_check(1)`)
	return err == nil && verdict == "ok"
}

func (v *Views) inTx(ctx context.Context, work func(*sql.Tx) error) (err error) {
	tx, err := v.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil { // there may be no caller to catch it
			err = fmt.Errorf("a projector has failed: %v", cause)
		}
		_ = tx.Rollback() // unless it is committed, or SQLite has rolled back by itself
	}()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Sync puts all that has been kept on disk. Until then a power cut may lose the latest
// transactions, though never part of one. It waits for nobody who is reading the file.
func (v *Views) Sync(ctx context.Context) error {
	if err := v.Save(ctx); err != nil {
		return err
	}
	type progress struct{ busy, logged, copied int }
	p, err := query.First(ctx, v.db, func(p *progress) []any { return []any{&p.busy, &p.logged, &p.copied} }, `PRAGMA wal_checkpoint(PASSIVE)`)
	if err != nil || p.busy == 0 && p.copied == p.logged {
		return err
	}
	// Someone's open query keeps the log from being copied in, so the log itself has to last.
	log, err := os.OpenFile(v.path+"-wal", os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return errors.Join(log.Sync(), log.Close())
}

// Close closes the file. What has not been saved is left to the next catching up.
func (v *Views) Close() error {
	v.saving.Lock()
	defer v.saving.Unlock()
	v.mu.Lock()
	defer v.mu.Unlock()
	v.closed = true
	return v.db.Close()
}
