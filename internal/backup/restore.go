package backup

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"skald/events"
	"skald/events/store"
	"skald/internal/audit"
	"skald/internal/datadir"
	"skald/internal/engine"
	"skald/internal/fault"
	"skald/internal/invite"
	"skald/internal/state"
)

// Restoring says how to restore.
type Restoring struct {
	Only      string `json:"only,omitempty" doc:"A campaign, to restore that alone."`
	Overwrite bool   `json:"overwrite,omitempty" doc:"Lets campaigns go back to the backup, though they lose history."`
	Expect    string `json:"expect,omitempty" doc:"From a preview. The restore is refused if anything has changed since."`
}

// Restored says what a restore did, or would do.
type Restored struct {
	Made      time.Time          `json:"made"`
	Campaigns []RestoredCampaign `json:"campaigns"`
	Expect    string             `json:"expect" doc:"Names the backup and the campaigns as they stood."`
	SetAside  string             `json:"set_aside,omitempty" doc:"A data directory with the store as it was, if that had anything more."`
	Warnings  []string           `json:"warnings,omitempty"`
}

// Restore brings a backup in. It is work for [engine.Engine.Write].
func Restore(ctx context.Context, e *engine.Engine, from *Backup, in Restoring) (Restored, error) {
	out, err := Plan(ctx, e, from, in)
	if err != nil {
		return out, err
	}
	if err := out.Check(e, in); err != nil {
		return out, err
	}
	r := restoration{engine: e, from: from, plan: map[events.CampaignID]RestoredCampaign{}, fresh: len(e.Campaigns()) == 0}
	for _, c := range out.Campaigns {
		if c.changes() {
			r.plan[c.ID] = c
		}
	}
	if err := r.mendPhotos(ctx, out.Campaigns); err != nil {
		return out, err
	}
	switch {
	case len(r.plan) == 0:
		err = r.bringKeys(ctx)
	case e.Clustered():
		err = r.addToCluster(ctx)
	default:
		out.SetAside, err = r.replaceStore(ctx)
	}
	out.Warnings = r.closedAgain()
	if errors.Is(err, engine.ErrUnsettled) {
		out.Warnings = append(out.Warnings, tellOfUnsettled(err))
		return out, nil
	}
	if err != nil {
		return out, err
	}
	if key, err := e.SigningKey(); err == nil && !key.Equal(from.Key()) {
		out.Warnings = append(out.Warnings, "This Skald keeps its own signing key, which is not the backup's. Receipts that were handed out stay good.")
	}
	return out, nil
}

// tellOfUnsettled words a failure that came after a restore had happened.
func tellOfUnsettled(err error) string {
	cause, _, _ := strings.Cut(err.Error(), "\n")
	return "Beware: " + cause + ". If the disk is full, make room. Then start Skald again."
}

// restoration is a plan that is being carried out.
type restoration struct {
	engine *engine.Engine
	from   *Backup
	plan   map[events.CampaignID]RestoredCampaign // those that change
	fresh  bool                                   // the directory has never had a campaign
}

// replaceStore builds everything beside the store, so that the restore happens whole or not at all.
func (r restoration) replaceStore(ctx context.Context) (setAside string, err error) {
	holdsMore := r.engine.LossWarning() != ""
	var restored []events.CampaignID
	for id, c := range r.plan {
		restored = append(restored, id)
		holdsMore = holdsMore || c.Fate == Replaced
	}
	setAside, err = r.engine.ReplaceStore(ctx, restored, func(draft *datadir.Dir) error { return r.fill(ctx, draft) })
	if err != nil {
		return setAside, err
	}
	_ = invite.CopyShelf(ctx, r.engine) // a copy that lacks an entry takes nothing away
	if !holdsMore && os.RemoveAll(setAside) == nil {
		return "", nil
	}
	return setAside, nil
}

func (r restoration) fill(ctx context.Context, draft *datadir.Dir) error {
	// A damaged campaign that is not restored keeps its head, and so stays stopped.
	heads, err := r.engine.Witnessed(ctx)
	if err != nil {
		return err
	}
	for id, broken := range r.engine.Lost() {
		if heads[id].Seq <= broken.Intact.Seq {
			heads[id] = events.Head{Seq: broken.Intact.Seq + 1} // nothing else would show the loss
		}
	}
	for id, c := range r.plan {
		heads[id] = c.head
	}
	shelf, access, err := r.access(ctx)
	if err != nil {
		return err
	}
	err = store.Build(ctx, draft.Events(), func(to *store.Store) error {
		for id := range heads {
			if err := r.copyCampaign(ctx, to, id); err != nil {
				return err
			}
		}
		return stock(ctx, to, shelf)
	})
	if err != nil {
		return err
	}
	if err := errors.Join(draft.WriteHeads(heads), draft.WriteAccess(access)); err != nil {
		return err
	}
	return r.bringKeys(ctx)
}

// copyCampaign puts a campaign into the new store, whether or not the backup changes it.
func (r restoration) copyCampaign(ctx context.Context, to *store.Store, id events.CampaignID) error {
	chain := intact(ctx, r.engine, id, events.Head{})
	if c, changes := r.plan[id]; changes {
		chain = c.chain
	}
	var photos state.Photos
	if err := to.Load(ctx, id, audit.Noting(chain, math.MaxUint64, &photos)); err != nil {
		return err
	}
	return r.copyPhotos(ctx, to, id, photos)
}

func (r restoration) addToCluster(ctx context.Context) error {
	if err := r.engine.AddToStore(ctx, func(to *store.Store) error { return r.add(ctx, to) }); err != nil {
		return err
	}
	for id := range r.plan {
		if err := r.engine.DeleteRemovedPhotos(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// add is for a cluster, whose store can only grow. Keys go first: if it is cut short, the next try finds the campaigns still absent.
func (r restoration) add(ctx context.Context, to *store.Store) error {
	for id := range r.plan {
		export, err := r.from.export(id)
		if err != nil {
			return err
		}
		if _, err := vet(ctx, r.from.name, export); err != nil {
			return err
		}
	}
	if err := r.bringKeys(ctx); err != nil {
		return err
	}
	if err := stock(ctx, to, r.arriving(nil)); err != nil {
		return err
	}
	for _, c := range r.plan {
		if err := addCampaign(ctx, to, c); err != nil {
			return fault.While(err, "the restore was cut short, and can be run again")
		}
	}
	return nil
}

func addCampaign(ctx context.Context, to *store.Store, c RestoredCampaign) error {
	if c.Fate == Added {
		return to.Import(ctx, c.ID, c.chain)
	}
	for batch, err := range c.chain {
		if err == nil && batch[0].Seq > c.Had {
			err = to.Append(ctx, batch)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// WentBack reports whether a campaign gave up history.
func (r Restored) WentBack(id events.CampaignID) bool {
	return slices.ContainsFunc(r.Campaigns, func(c RestoredCampaign) bool { return c.ID == id && c.Fate == Replaced })
}
