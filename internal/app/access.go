package app

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"time"

	"skald/events"
	"skald/internal/datadir"
	"skald/internal/fault"
)

// Invitations are in no chain, and JetStream passes over damage in silence: it loses
// some, and a cut-off file even brings back one that was revoked. So the data
// directory keeps a copy, unless a cluster has replicas. The copy never grants more
// than the shelf does, wherever a crash falls.

// grant shelves an invitation, or makes a campaign public.
func (a *App) grant(ctx context.Context, key string, value []byte) error {
	if err := a.store.Shelf().Put(ctx, key, value); err != nil {
		return err
	}
	return a.noteAccess(ctx, key, value)
}

// withdraw takes that away.
func (a *App) withdraw(ctx context.Context, key string) error {
	if err := a.noteAccess(ctx, key, nil); err != nil {
		return err
	}
	return a.store.Shelf().Delete(ctx, key)
}

func (a *App) noteAccess(ctx context.Context, key string, value []byte) (err error) {
	if a.clustered() {
		return nil
	}
	access := a.dir.Access()
	if access == nil {
		if access, err = a.shelvedAccess(ctx); err != nil {
			return err
		}
	}
	access[key] = value
	return a.dir.WriteAccess(access)
}

func (a *App) shelvedAccess(ctx context.Context) (datadir.Access, error) {
	all, err := a.store.Shelf().All(ctx, "")
	maps.DeleteFunc(all, func(key string, _ []byte) bool {
		return !strings.HasPrefix(key, passPrefix) && !strings.HasPrefix(key, publicKey(""))
	})
	return all, err
}

// copyAccess takes in what a restore has shelved.
func (a *App) copyAccess(ctx context.Context) error {
	if a.clustered() {
		return nil
	}
	shelved, err := a.shelvedAccess(ctx)
	if err != nil || len(shelved) == 0 {
		return err
	}
	access := datadir.Access{}
	maps.Copy(access, a.dir.Access())
	maps.Copy(access, shelved)
	return a.dir.WriteAccess(access)
}

// compareAccess counts the entries of the copy that the shelf has lost, and those that it has again.
func (a *App) compareAccess(ctx context.Context, access datadir.Access) (lost, returned int, err error) {
	if a.clustered() { // any copy is from before the directory joined
		return 0, 0, nil
	}
	for key, value := range access {
		switch shelved, err := a.store.Shelf().Get(ctx, key); {
		case err != nil:
			return 0, 0, err
		case shelved == nil && value != nil:
			lost++
		case shelved != nil && value == nil:
			returned++
		}
	}
	return lost, returned, nil
}

// checkAccess is for readers. Damage puts the store in doubt, so it is mended and the reader goes again.
func (a *App) checkAccess(ctx context.Context) error {
	lost, returned, err := a.compareAccess(ctx, a.dir.Access())
	if lost+returned == 0 {
		return err
	}
	a.doubted.Store(true)
	return fault.New(fault.Damaged, "the store's file of invitations is damaged, and cannot be mended").Try("Check the disk, and that it has room.")
}

// mendAccess fills the shelf afresh from the copy, if the two differ.
func (a *App) mendAccess(ctx context.Context, known []events.CampaignID) error {
	if len(known) == 0 { // the store is begun afresh, and old links must not open its new campaigns
		return a.dir.DropAccess()
	}
	access := a.dir.Access()
	lost, returned, err := a.compareAccess(ctx, access)
	if lost+returned == 0 {
		return err
	}
	err = a.store.Shelf().Clear(ctx)
	for key, value := range access {
		if err == nil && value != nil {
			err = a.store.Shelf().Put(ctx, key, value)
		}
	}
	if err == nil {
		a.options.Warn(fmt.Sprintf("Beware: the store's file of invitations was damaged. Skald has mended it from its copy: "+
			`%d put back, %d revoked again. Check the disk, and make a "skald backup".`, lost, returned))
	}
	return err
}

var _ = routinely("check the invitations", 15*time.Minute, func(ctx context.Context, a *App) error {
	return a.reading(ctx, func() error { return a.checkAccess(ctx) })
})
