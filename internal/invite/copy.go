package invite

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"skald/events"
	"skald/internal/datadir"
	"skald/internal/engine"
	"skald/internal/fault"
)

// Invitations are in no chain, and JetStream passes over damage in silence: it loses
// some, and a cut-off file even brings back one that was revoked. So the data
// directory keeps a copy, unless a cluster has replicas. The copy never grants more
// than the shelf does, wherever a crash falls.

// grant shelves an invitation, or makes a campaign public.
func grant(ctx context.Context, e *engine.Engine, key string, value []byte) error {
	if err := e.Store().Shelf().Put(ctx, key, value); err != nil {
		return err
	}
	return noteAccess(ctx, e, key, value)
}

// Withdraw takes that away.
func Withdraw(ctx context.Context, e *engine.Engine, key string) error {
	if err := noteAccess(ctx, e, key, nil); err != nil {
		return err
	}
	return e.Store().Shelf().Delete(ctx, key)
}

func noteAccess(ctx context.Context, e *engine.Engine, key string, value []byte) (err error) {
	if e.Clustered() {
		return nil
	}
	access := e.Dir().Access()
	if access == nil {
		if access, err = shelvedAccess(ctx, e); err != nil {
			return err
		}
	}
	access[key] = value
	return e.Dir().WriteAccess(access)
}

func shelvedAccess(ctx context.Context, e *engine.Engine) (datadir.Access, error) {
	all, err := e.Store().Shelf().All(ctx, "")
	maps.DeleteFunc(all, func(key string, _ []byte) bool {
		return !strings.HasPrefix(key, passPrefix) && !strings.HasPrefix(key, publicKey(""))
	})
	return all, err
}

// CopyShelf takes in what a restore has shelved.
func CopyShelf(ctx context.Context, e *engine.Engine) error {
	if e.Clustered() {
		return nil
	}
	shelved, err := shelvedAccess(ctx, e)
	if err != nil || len(shelved) == 0 {
		return err
	}
	access := datadir.Access{}
	maps.Copy(access, e.Dir().Access())
	maps.Copy(access, shelved)
	return e.Dir().WriteAccess(access)
}

// compareAccess counts the entries of the copy that the shelf has lost, and those that it has again.
func compareAccess(ctx context.Context, e *engine.Engine, access datadir.Access) (lost, returned int, err error) {
	if e.Clustered() { // any copy is from before the directory joined
		return 0, 0, nil
	}
	for key, value := range access {
		switch shelved, err := e.Store().Shelf().Get(ctx, key); {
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

// Check is for readers. Damage puts the store in doubt, so it is mended and the reader goes again.
func Check(ctx context.Context, e *engine.Engine) error {
	lost, returned, err := compareAccess(ctx, e, e.Dir().Access())
	if lost+returned == 0 {
		return err
	}
	e.Doubt()
	return fault.New(fault.Damaged, "the store's file of invitations is damaged, and cannot be mended").
		Try("Check the disk, and that it has room.")
}

// Mend fills the shelf afresh from the copy, if the two differ.
func Mend(ctx context.Context, e *engine.Engine, known []events.CampaignID) error {
	if len(known) == 0 { // the store is begun afresh, and old links must not open its new campaigns
		return keepRevocations(e.Dir())
	}
	access := e.Dir().Access()
	lost, returned, err := compareAccess(ctx, e, access)
	if lost+returned == 0 {
		return err
	}
	err = e.Store().Shelf().Clear(ctx)
	for key, value := range access {
		if err == nil && value != nil {
			err = e.Store().Shelf().Put(ctx, key, value)
		}
	}
	if err == nil {
		e.Warn(fmt.Sprintf("Beware: the store's file of invitations was damaged. Skald has mended it from its copy: "+
			`%d put back, %d revoked again. Check the disk, and make a "skald backup".`, lost, returned))
	}
	return err
}

// keepRevocations forgets every grant, and not what was taken away, which a restore must not bring back.
func keepRevocations(dir *datadir.Dir) error {
	access := dir.Access()
	maps.DeleteFunc(access, func(_ string, value []byte) bool { return value != nil })
	if len(access) == 0 {
		return dir.DropAccess()
	}
	return dir.WriteAccess(access)
}
