package backup

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"skald/events"
	"skald/events/store"
	"skald/internal/datadir"
	"skald/internal/engine"
	"skald/internal/invite"
)

// arrives reports whether a campaign's links and webhook come from the backup; with "", those
// of the whole directory. They do only for what was never known here, since any may have been revoked.
func (r restoration) arrives(id events.CampaignID) bool {
	if id == "" {
		return r.fresh
	}
	return r.plan[id].Fate == Added
}

// arriving returns the entries of the backup's shelf that come in. None is known to have been taken away.
// No campaign comes in public, since nothing here can tell whether it has been made private since.
func (r restoration) arriving(known datadir.Access) map[string][]byte {
	shelf := map[string][]byte{}
	for key, value := range r.from.Shelf {
		held, noted := known[key]
		if revoked := noted && held == nil; !revoked && !invite.MakesPublic(key) && r.arrives(invite.CampaignOf(key, value)) {
			shelf[key] = value
		}
	}
	return shelf
}

// closedAgain warns of each campaign that was public in the backup, and comes in private.
func (r restoration) closedAgain() (warnings []string) {
	for _, key := range slices.Sorted(maps.Keys(r.from.Shelf)) {
		if id := invite.CampaignOf(key, nil); invite.MakesPublic(key) && r.arrives(id) {
			warnings = append(warnings, "Campaign "+string(id)+" was public when the backup was made. It is private until you make it public again.")
		}
	}
	return warnings
}

// access returns what the new store's shelf is to hold, and the directory's copy of it, which remembers what was taken away.
func (r restoration) access(ctx context.Context) (map[string][]byte, datadir.Access, error) {
	shelf, err := r.engine.Store().Shelf().All(ctx, "")
	if err != nil {
		return nil, nil, err
	}
	known := datadir.Access{}
	maps.Copy(known, r.engine.Dir().Access())
	for key, value := range shelf {
		// Either side may be the one that has revoked it, so it stays only if both have it.
		fate := r.plan[invite.CampaignOf(key, value)].Fate
		if (fate == Replaced || fate == Extended) && r.from.Shelf[key] == nil {
			known[key] = nil
			delete(shelf, key)
		}
	}
	maps.Copy(shelf, r.arriving(known))
	maps.DeleteFunc(known, func(key string, value []byte) bool { return value != nil && !bytes.Equal(value, shelf[key]) })
	return shelf, known, nil
}

func stock(ctx context.Context, to *store.Store, shelf map[string][]byte) error {
	for key, value := range shelf {
		if err := to.Shelf().Put(ctx, key, value); err != nil {
			return err
		}
	}
	return nil
}

func (r restoration) bringKeys(ctx context.Context) error {
	for name, secret := range r.from.Secrets {
		if id := name.Campaign(); id != "" && r.arrives(id) {
			if err := r.engine.Dir().AddSecret(name, secret); err != nil {
				return err
			}
		}
	}
	switch clustered := r.engine.Clustered(); {
	case clustered && r.fresh:
		return r.engine.Store().Shelf().Put(ctx, engine.SigningKeyName, r.from.Seed)
	case !clustered && (r.fresh || !r.engine.Dir().HasSigningKey()):
		return r.engine.Dir().SetSigningKey(r.from.Key())
	}
	return nil
}
