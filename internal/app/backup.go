package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/backup"
	"skald/internal/datadir"
)

// BackUp holds nobody up while it reads the events: it notes the heads, and reads as far as those.
var BackUp = define("back-up", "Make a backup of everything, with its keys", "POST /backups", Organiser, Store,
	func(ctx context.Context, a *App, _ Caller, _ None) (Backup, error) {
		contents, warnings, err := a.contents(ctx)
		if err != nil {
			return Backup{}, err
		}
		return a.pack(ctx, contents, warnings)
	})

// BackedUp says what a backup holds.
type BackedUp struct {
	Made     time.Time     `json:"made"`
	Heads    datadir.Heads `json:"heads"`
	Warnings []string      `json:"warnings,omitempty" doc:"One for each campaign that is damaged, and so is not in it whole."`
}

// Backup is a backup's file.
type Backup struct {
	BackedUp
	Content []byte `json:"content" doc:"A zip archive. It holds secrets."`
}

// FileName names it by its date.
func (b BackedUp) FileName() string { return b.Made.Format("skald-2006-01-02-150405.zip") }

func (a *App) contents(ctx context.Context) (c backup.Contents, warnings []string, err error) {
	c.Heads = maps.Clone(a.heads)
	for _, id := range slices.Sorted(maps.Keys(a.damage)) {
		head, leftOut, err := a.salvage(ctx, id)
		if err != nil {
			return c, nil, err
		}
		if c.Heads[id], warnings = head, append(warnings, leftOut...); head.Seq == 0 {
			delete(c.Heads, id)
		}
	}
	key, err := a.signingKey()
	if err := cmp.Or(err, a.checkAccess(ctx)); err != nil {
		return c, nil, err
	}
	if c.Shelf, err = a.store.Shelf().All(ctx, ""); err != nil {
		return c, nil, err
	}
	maps.DeleteFunc(c.Shelf, func(key string, _ []byte) bool { return key == healthKey || key == signingKeyName })
	c.Seed = key.Seed()
	c.Secrets, err = a.dir.Secrets()
	return c, warnings, err
}

// salvage returns how far a campaign can be written out, and a warning if that is not all of it.
func (a *App) salvage(ctx context.Context, id events.CampaignID) (head events.Head, warnings []string, err error) {
	switch broken, ok := errors.AsType[brokenChain](a.damage[id]); {
	case ok:
		return broken.intact, []string{fmt.Sprintf("Beware: this has campaign %s only up to event %d, since %v.", id, broken.intact.Seq, broken.cause)}, nil
	case a.damage[id] != nil: // of the read models alone
		head, err = a.store.Head(ctx, id)
		return head, nil, err
	}
	return a.heads[id], nil, nil
}

// pack is called with the App locked for reading, and lets go of it meanwhile.
func (a *App) pack(ctx context.Context, contents backup.Contents, warnings []string) (b Backup, err error) {
	a.mu.RUnlock()
	defer a.mu.RLock()
	b.BackedUp = BackedUp{a.options.Now().Truncate(time.Second), contents.Heads, warnings}
	var last events.CampaignID
	b.Content, err = backup.Pack(b.Made, contents, func(id events.CampaignID) audit.Commands {
		last = id
		return a.store.Read(ctx, id, events.Head{})
	})
	return b, a.explain(last, err)
}

var _ = routinely("backup", 15*time.Minute, backUpAnyChange)

func backUpAnyChange(ctx context.Context, a *App) error {
	folder := backup.Folder(a.options.Backups)
	if folder == "" {
		return nil
	}
	var made Backup
	err := a.reading(ctx, func() error {
		contents, warnings, err := a.contents(ctx)
		if err == nil && len(contents.Heads) > 0 && !folder.Holds(contents, warnings == nil) {
			made, err = a.pack(ctx, contents, warnings)
		}
		return err
	})
	if err != nil || made.Content == nil {
		return err
	}
	return folder.Add(made.Made, made.Content, made.Warnings == nil)
}
