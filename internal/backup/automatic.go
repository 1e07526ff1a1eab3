package backup

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"skald/internal/datadir"
	"skald/internal/engine"
	"skald/internal/wholefile"
)

// Automatic keeps a server's folder of backups up to date, and knows how that is going.
type Automatic struct {
	Folder Folder // if it is empty, no backup is made

	running sync.Mutex
	status  atomic.Pointer[Status]
}

// Status is how the automatic backups are doing.
type Status struct {
	Folder  string `json:"folder,omitempty" doc:"Missing if they are off, or no server runs."`
	Problem string `json:"problem,omitempty" doc:"Why the last try failed."`
	Last    *Saved `json:"last,omitempty" doc:"The newest good one."`
	Ahead   *Saved `json:"ahead,omitempty" doc:"One with history that the data directory lacks."`
}

// Saved names an automatic backup.
type Saved struct {
	File string    `json:"file"`
	Made time.Time `json:"made"`
}

func (s saved) summary() *Saved { return &Saved{filepath.Base(s.path), s.Made} }

// Status says how the last [Automatic.Run] went. It waits for nothing.
func (a *Automatic) Status() Status {
	if status := a.status.Load(); status != nil {
		return *status
	}
	return Status{}
}

// Run makes a backup if anything has changed. It takes the engine's lock itself.
func (a *Automatic) Run(ctx context.Context, e *engine.Engine) error {
	if a.Folder == "" {
		return nil
	}
	a.running.Lock()
	defer a.running.Unlock()
	before := a.Status()
	status := Status{Folder: string(a.Folder), Ahead: before.Ahead}
	err := e.Read(ctx, func(ctx context.Context) error {
		ahead, err := a.Folder.ahead(ctx, e)
		if err != nil {
			return err
		}
		status.Ahead = nil
		if len(ahead) > 0 {
			status.Ahead = ahead[0].summary()
		}
		return a.Folder.update(ctx, e)
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		status.Problem = err.Error()
	}
	status.Last = a.Folder.lastGood(e.Dir())
	a.status.Store(&status)
	if status.Ahead != nil && before.Ahead == nil {
		e.Warn(wentBack(filepath.Join(status.Folder, status.Ahead.File)))
	}
	return err
}

// lastGood is noted in the data directory too, since a disk that has been pulled out still has it.
func (f Folder) lastGood(dir *datadir.Dir) (last *Saved) {
	noted, _ := os.ReadFile(dir.LastBackup()) // without the note, only its age is unknown
	whole := f.list(true)
	if len(whole) == 0 {
		if json.Unmarshal(noted, &last) != nil {
			return nil
		}
		return last
	}
	last = whole[0].summary()
	if note, err := json.Marshal(last); err == nil && !bytes.Equal(note, noted) {
		_ = datadir.WriteWhole(dir.LastBackup(), note)
	}
	return last
}

// update adds a backup unless the newest is just the same, and only then thins out the older ones of its kind.
func (f Folder) update(ctx context.Context, e *engine.Engine) error {
	contents, warnings, err := Gather(ctx, e)
	if err != nil || len(contents.Heads) == 0 {
		return err
	}
	whole := warnings == nil
	m := Manifest{Made: e.Now().Truncate(time.Second), Serial: 1, Contents: contents}
	if all := f.list(whole); len(all) > 0 {
		if reflect.DeepEqual(all[0].Contents, contents) {
			return nil
		}
		m.Serial = all[0].Serial + 1
	}
	if err := f.add(ctx, e, f.freePath(whole, m.Made), m); err != nil {
		return err
	}
	for _, old := range surplus(f.list(whole)) {
		// Only a backup whose whole history is in the new one may go.
		if lacking, errStore := old.beyond(ctx, e, contents.Heads); errStore == nil && len(lacking) == 0 {
			err = errors.Join(err, os.Remove(old.path))
		}
	}
	return errors.Join(err, f.dropDrafts())
}

func (f Folder) add(ctx context.Context, e *engine.Engine, path string, m Manifest) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return wholefile.Explain(path, err)
	}
	draft, err := wholefile.Prepare(path, 0o600, func(w io.Writer) error {
		_, err := Make(ctx, e, w, m) // a lost photo is for verify to tell of
		return err
	})
	if err != nil {
		return wholefile.Explain(path, err)
	}
	return e.Unlocked(ctx, func() error { return commit(draft, path) })
}
