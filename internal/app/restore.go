package app

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"skald/events"
	"skald/events/store"
	"skald/internal/backup"
	"skald/internal/datadir"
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

// Restore brings a backup into a data directory. It is no operation, since it
// may replace the store, which it cannot do under a running server.
func Restore(ctx context.Context, options Options, in Restoring) (out Restored, err error) {
	from, err := backup.Open(in.File)
	if err != nil {
		return out, err
	}
	defer from.Close()
	warn := options.Warn
	options.Warn = nil // of damage that is about to be mended
	a, err := Open(ctx, options)
	if err != nil {
		return out, err
	}
	if out, err = a.restore(ctx, from, in); warn != nil {
		a.options.Warn, a.told = warn, 0
		a.tell()
	}
	return out, errors.Join(a.inWords(err), a.Close(ctx))
}

func (a *App) restore(ctx context.Context, from *backup.Backup, in Restoring) (out Restored, err error) {
	a.doubted.Store(true) // no seal is trusted with this
	if err := a.settle(ctx); err != nil {
		return out, err
	}
	if out, err = a.planAll(ctx, from, in); err != nil {
		return out, err
	}
	if err := a.checkPlan(out.Campaigns, in); err != nil || in.Preview {
		return out, err
	}
	present, err := a.store.Campaigns(ctx)
	if err != nil {
		return out, err
	}
	// Keys go first: if the restore is cut short, the next one finds the campaigns still absent.
	r := restoration{a, from, map[events.CampaignID]RestoredCampaign{}, present}
	for _, c := range out.Campaigns {
		r.plan[c.ID] = c
	}
	warnings, err := r.bringKeys(ctx)
	if out.Warnings = append(out.Warnings, warnings...); err != nil {
		return out, err
	}
	if slices.ContainsFunc(out.Campaigns, RestoredCampaign.needsNewStore) {
		out.SetAside, err = r.replaceStore(ctx)
	} else {
		err = r.addToStore(ctx)
	}
	if err != nil {
		return out, err
	}
	return out, a.copyAccess(ctx)
}

// restoration is a plan that is being carried out.
type restoration struct {
	*App
	from    *backup.Backup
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
			err = errors.Join(err, r.dir.AddSecret(name, secret))
		}
	}
	switch {
	case err != nil:
		return nil, err
	case r.clustered() && r.arrives(""):
		return nil, r.store.Shelf().Put(ctx, signingKeyName, r.from.Seed)
	case !r.clustered() && (r.arrives("") || !r.dir.HasSigningKey()):
		return nil, r.dir.SetSigningKey(r.from.Key())
	}
	key, err := r.signingKey()
	if err == nil && !key.Equal(r.from.Key()) {
		warnings = []string{"This Skald keeps its own signing key, which is not the backup's. Receipts that were handed out stay good."}
	}
	return warnings, err
}

// shelf returns what the shelf is to hold.
func (r restoration) shelf(ctx context.Context) (map[string][]byte, error) {
	shelf, err := r.store.Shelf().All(ctx, "")
	if err != nil {
		return nil, err
	}
	// A later invitation may be for a player who is gone, and whose id the next to join will get.
	maps.DeleteFunc(shelf, func(key string, value []byte) bool {
		return strings.HasPrefix(key, passPrefix) && r.plan[shelvedFor(key, value)].Fate == Replaced && r.from.Shelf[key] == nil
	})
	for key, value := range r.from.Shelf {
		if r.arrives(shelvedFor(key, value)) {
			shelf[key] = value
		}
	}
	return shelf, nil
}

// shelvedFor returns the campaign that an entry of the shelf belongs to, if any.
func shelvedFor(key string, value []byte) events.CampaignID {
	if id, ok := strings.CutPrefix(key, publicKey("")); ok {
		return events.CampaignID(id)
	}
	p, _ := decodePass(value) // anything else is the whole directory's
	return p.Campaign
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

// addToStore only appends. A campaign that is added shows whole or not at all.
func (r restoration) addToStore(ctx context.Context) error {
	has, err := r.store.Shelf().All(ctx, "")
	if err := errors.Join(err, r.markBehind()); err != nil {
		return err
	}
	if err := r.stock(ctx, r.store, has); err != nil {
		return err
	}
	r.behind = true
	for id, c := range r.plan {
		switch c.Fate {
		case Added:
			err = r.store.Import(ctx, id, c.chain)
		case Extended:
			err = r.extend(ctx, c)
		}
		if err != nil {
			return err
		}
	}
	return r.catchUpAll(ctx)
}

func (r restoration) extend(ctx context.Context, c RestoredCampaign) error {
	for batch, err := range c.chain {
		if err == nil && batch[0].Seq > c.Had {
			err = r.store.Append(ctx, batch)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// replaceStore builds a new store beside the old one, swaps them, and returns where the old one is.
func (r restoration) replaceStore(ctx context.Context) (setAside string, err error) {
	draft, err := r.dir.Draft()
	if err != nil {
		return "", err
	}
	if err := r.fill(ctx, draft); err != nil {
		return "", errors.Join(err, r.dir.DropDraft())
	}
	if err := r.closeStores(); err != nil {
		return "", err
	}
	r.behind = true
	if setAside, err = r.dir.Replace(); err != nil {
		return "", err
	}
	clear(r.damage)
	return setAside, r.openForWriting(ctx)
}

func (r restoration) fill(ctx context.Context, draft *datadir.Dir) error {
	// A damaged campaign that is not restored keeps its head, and so stays stopped.
	heads, err := r.witnessed(ctx)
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
		if broken, ok := errors.AsType[brokenChain](r.damage[id]); ok && heads[id].Seq <= broken.intact.Seq {
			heads[id] = events.Head{Seq: broken.intact.Seq + 1} // nothing else would show the loss
		}
		if err := to.Import(ctx, id, r.intact(ctx, id, events.Head{})); err != nil {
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
