package backup

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"skald/events"
	"skald/events/store"
	"skald/internal/datadir"
	"skald/internal/engine"
	"skald/internal/invite"
)

// Restoring says what to restore.
type Restoring struct {
	File string
	Only string // a campaign, or empty for all
	// Overwrite lets campaigns go back to the backup, though they lose history.
	Overwrite bool
	// Preview checks the backup and makes the plan, and changes nothing.
	Preview bool
}

// Restored says what a restore did.
type Restored struct {
	Made      time.Time          `json:"made"`
	Campaigns []RestoredCampaign `json:"campaigns"`
	// SetAside is a data directory with the store as it was, if that was replaced.
	SetAside string   `json:"set_aside,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Restore brings a backup in. It is work for [engine.Engine.Write].
func Restore(ctx context.Context, e *engine.Engine, from *Backup, in Restoring) (out Restored, err error) {
	if out, err = planAll(ctx, e, from, in); err != nil {
		return out, err
	}
	if err := checkPlan(e, out.Campaigns, in); err != nil || in.Preview {
		return out, err
	}
	present, err := e.Store().Campaigns(ctx)
	if err != nil {
		return out, err
	}
	// Keys go first: if the restore is cut short, the next one finds the campaigns still absent.
	r := restoration{e, from, map[events.CampaignID]RestoredCampaign{}, present}
	for _, c := range out.Campaigns {
		r.plan[c.ID] = c
	}
	warnings, err := r.bringKeys(ctx)
	if out.Warnings = append(out.Warnings, warnings...); err != nil {
		return out, err
	}
	if slices.ContainsFunc(out.Campaigns, RestoredCampaign.needsNewStore) {
		out.SetAside, err = e.ReplaceStore(ctx, func(draft *datadir.Dir) error { return r.fill(ctx, draft) })
	} else {
		err = e.AddToStore(ctx, func(to *store.Store) error { return r.add(ctx, to) })
	}
	if err != nil {
		return out, err
	}
	return out, invite.CopyShelf(ctx, e)
}

// restoration is a plan that is being carried out.
type restoration struct {
	engine  *engine.Engine
	from    *Backup
	plan    map[events.CampaignID]RestoredCampaign
	present []events.CampaignID // in the store, whole or not
}

// arrives reports whether a campaign's keys are to come from the backup; with "", those of the
// whole directory. Where the store has its own, the backup's may have been revoked since.
func (r restoration) arrives(id events.CampaignID) bool {
	if id == "" {
		return len(r.present) == 0
	}
	return r.plan[id].ID != "" && !slices.Contains(r.present, id)
}

func (r restoration) bringKeys(ctx context.Context) (warnings []string, err error) {
	for name, secret := range r.from.Secrets {
		if id := name.Campaign(); id != "" && r.arrives(id) {
			err = errors.Join(err, r.engine.Dir().AddSecret(name, secret))
		}
	}
	switch {
	case err != nil:
		return nil, err
	case r.engine.Clustered() && r.arrives(""):
		return nil, r.engine.Store().Shelf().Put(ctx, engine.SigningKeyName, r.from.Seed)
	case !r.engine.Clustered() && (r.arrives("") || !r.engine.Dir().HasSigningKey()):
		return nil, r.engine.Dir().SetSigningKey(r.from.Key())
	}
	key, err := r.engine.SigningKey()
	if err == nil && !key.Equal(r.from.Key()) {
		warnings = []string{"This Skald keeps its own signing key, which is not the backup's. Receipts that were handed out stay good."}
	}
	return warnings, err
}

// shelf returns what the shelf is to hold.
func (r restoration) shelf(ctx context.Context) (map[string][]byte, error) {
	shelf, err := r.engine.Store().Shelf().All(ctx, "")
	if err != nil {
		return nil, err
	}
	// A later invitation may be for a player who is gone, and whose id the next to join will get.
	maps.DeleteFunc(shelf, func(key string, value []byte) bool {
		return invite.IsPass(key) && r.plan[invite.CampaignOf(key, value)].Fate == Replaced && r.from.Shelf[key] == nil
	})
	for key, value := range r.from.Shelf {
		if r.arrives(invite.CampaignOf(key, value)) {
			shelf[key] = value
		}
	}
	return shelf, nil
}

func (r restoration) stock(ctx context.Context, to *store.Store, has map[string][]byte) error {
	shelf, err := r.shelf(ctx)
	for key, value := range shelf {
		if err == nil && has[key] == nil {
			err = to.Shelf().Put(ctx, key, value)
		}
	}
	return err
}

// add only appends. A campaign that is added shows whole or not at all.
func (r restoration) add(ctx context.Context, to *store.Store) error {
	has, err := to.Shelf().All(ctx, "")
	if err != nil {
		return err
	}
	if err := r.stock(ctx, to, has); err != nil {
		return err
	}
	for id, c := range r.plan {
		switch c.Fate {
		case Added:
			err = to.Import(ctx, id, c.chain)
		case Extended:
			err = r.extend(ctx, c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r restoration) extend(ctx context.Context, c RestoredCampaign) error {
	for batch, err := range c.chain {
		if err == nil && batch[0].Seq > c.Had {
			err = r.engine.Store().Append(ctx, batch)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r restoration) fill(ctx context.Context, draft *datadir.Dir) error {
	// A damaged campaign that is not restored keeps its head, and so stays stopped.
	heads, err := r.engine.Witnessed(ctx)
	if err != nil {
		return err
	}
	to, err := store.Open(ctx, draft.Events())
	if err != nil {
		return err
	}
	defer to.Close()
	for _, id := range r.present {
		if c, planned := r.plan[id]; planned && c.changes() {
			continue
		}
		if broken, ok := r.engine.Broken(id); ok && heads[id].Seq <= broken.Intact.Seq {
			heads[id] = events.Head{Seq: broken.Intact.Seq + 1} // nothing else would show the loss
		}
		if err := to.Import(ctx, id, intact(ctx, r.engine, id, events.Head{})); err != nil {
			return err
		}
	}
	for id, c := range r.plan {
		if c.changes() {
			if err := to.Import(ctx, id, c.chain); err != nil {
				return err
			}
			heads[id] = c.head
		}
	}
	return errors.Join(r.stock(ctx, to, nil), draft.WriteHeads(heads))
}
