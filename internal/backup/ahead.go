package backup

import (
	"cmp"
	"context"
	"os"
	"slices"

	"skald/events"
	"skald/internal/datadir"
	"skald/internal/engine"
	"skald/internal/wholefile"
)

// A data directory that is put back to an older copy is sound in itself. Only its later backups can tell.

// beyond lists the campaigns of which a backup has events that the store lacks, up to some heads.
func (c Contents) beyond(ctx context.Context, e *engine.Engine, heads datadir.Heads) (ids []events.CampaignID, err error) {
	for id, saved := range c.Heads {
		here := heads[id]
		if saved.Seq < here.Seq {
			if here, err = e.Store().HeadNear(ctx, id, saved.Seq); err != nil && !engine.Unsound(err) {
				return nil, err
			}
		}
		if here != saved {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// missed is a backup with history that the store lacks, in these campaigns.
type missed struct {
	saved
	campaigns []events.CampaignID
}

// ahead lists the backups with such history that has not been given up, fullest first.
// A damaged campaign is passed over, since it has a refusal of its own.
func (f Folder) ahead(ctx context.Context, e *engine.Engine) (all []missed, err error) {
	heads := datadir.Heads{}
	for _, id := range e.Campaigns() {
		heads[id] = e.Head(id)
	}
	for _, s := range f.list(true) {
		if _, err := os.Stat(s.path + givenUp); err == nil {
			continue
		}
		ids, err := s.beyond(ctx, e, heads)
		if err != nil {
			return nil, err
		}
		ids = slices.DeleteFunc(ids, func(id events.CampaignID) bool {
			_, damaged := e.Broken(id)
			return damaged
		})
		if len(ids) > 0 {
			all = append(all, missed{s, ids})
		}
	}
	slices.SortStableFunc(all, func(a, b missed) int { return cmp.Compare(b.events(), a.events()) })
	return all, nil
}

// WarnIfAhead tells of a backup with history that the store lacks, where no server is there to. It takes the engine's lock itself.
func (f Folder) WarnIfAhead(ctx context.Context, e *engine.Engine) error {
	return e.Read(ctx, func(ctx context.Context) error {
		all, err := f.ahead(ctx, e)
		if len(all) > 0 {
			e.Warn(wentBack(all[0].path))
		}
		return err
	})
}

func wentBack(backup string) string {
	return "Beware: " + backup + " has history that this data directory lacks, as if that had been put back to an older copy. " +
		"That backup is kept: restore it, or choose on the front page to go on without it."
}

// GiveUp stops the warning of backups that are ahead only in the chosen campaigns. They are kept all the same.
func (f Folder) GiveUp(ctx context.Context, e *engine.Engine, chosen func(events.CampaignID) bool) error {
	all, err := f.ahead(ctx, e)
	for _, m := range all {
		if slices.ContainsFunc(m.campaigns, func(id events.CampaignID) bool { return !chosen(id) }) {
			continue
		}
		if err := wholefile.Write(m.path+givenUp, 0o600, wholefile.Bytes(nil)); err != nil {
			return wholefile.Explain(m.path+givenUp, err)
		}
	}
	return err
}
