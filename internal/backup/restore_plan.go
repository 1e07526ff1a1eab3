package backup

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/engine"
	"skald/internal/fault"
	"skald/internal/state"
)

// Fate is what a restore does with a campaign.
type Fate string

// The fates. Only the last loses anything, and it takes [Restoring.Overwrite].
const (
	Unchanged Fate = "unchanged" // it is as in the backup
	Kept      Fate = "kept"      // it has gone on since
	Added     Fate = "added"     // it was not here
	Extended  Fate = "extended"  // the backup has gone further
	Mended    Fate = "mended"    // it was damaged, and the backup fills the gap
	Replaced  Fate = "replaced"
)

// RestoredCampaign is one campaign's part in a restore.
type RestoredCampaign struct {
	ID     events.CampaignID `json:"id"`
	Fate   Fate              `json:"fate"`
	Had    uint64            `json:"had" doc:"Its events before, as far as is known."`
	Events uint64            `json:"events"`
	Saved  uint64            `json:"saved" doc:"Its events in the backup."`
	Photos int               `json:"photos,omitempty" doc:"Lost photos that come back, though its history stays as it is."`

	photos state.Photos
	head   events.Head
	chain  audit.Commands
}

func (c RestoredCampaign) changes() bool { return c.Fate != Unchanged && c.Fate != Kept }

// Plan checks the store and each wanted campaign of a backup, and says what a
// restore would do. It is work for [engine.Engine.Write], and changes no history.
func Plan(ctx context.Context, e *engine.Engine, from *Backup, in Restoring) (Restored, error) {
	out := Restored{Made: from.Made, Campaigns: []RestoredCampaign{}}
	ids := from.Campaigns()
	if only := events.CampaignID(strings.ToLower(in.Only)); only != "" {
		if !slices.Contains(ids, only) {
			return out, fault.At(fault.New(fault.UnknownName, "this backup has no campaign %s", fault.Quote(in.Only)).
				Try("It has %v.", ids), from.name, 0)
		}
		ids = []events.CampaignID{only}
	}
	if err := e.Examine(ctx); err != nil {
		return out, err
	}
	witnessed, err := e.Witnessed(ctx)
	if err != nil {
		return out, err
	}
	digest := sha256.New()
	for _, id := range from.Campaigns() {
		broken, _ := e.Broken(id)
		_, _ = fmt.Fprintln(digest, id, from.Heads[id], witnessed[id], broken.Intact) // a hash takes every write
	}
	out.Expect = fmt.Sprintf("%.12x", digest.Sum(nil))
	for _, id := range ids {
		c, err := planCampaign(ctx, e, from, id, witnessed[id])
		if err != nil {
			return out, err
		}
		if c.Fate == Kept && in.Overwrite {
			c.Fate, c.chain, c.head, c.Events = Replaced, from.chain(id), from.Heads[id], c.Saved
		}
		if err := c.planPhotos(ctx, e, from); err != nil {
			return out, err
		}
		out.Campaigns = append(out.Campaigns, c)
	}
	return out, nil
}

// planCampaign compares a campaign with what is here. The best history to be
// had is the backup's, and then whatever follows it in the store and is intact.
func planCampaign(ctx context.Context, e *engine.Engine, from *Backup, id events.CampaignID, had events.Head) (RestoredCampaign, error) {
	saved := from.Heads[id]
	// With both witnesses gone, the store may still know how far the chain went.
	if last, err := e.Store().Head(ctx, id); err == nil && last.Seq > had.Seq {
		had = last
	}
	c := RestoredCampaign{ID: id, Had: had.Seq, Saved: saved.Seq, chain: concat(from.chain(id), intact(ctx, e, id, saved))}
	reaches := had.Seq == 0
	for batch, err := range c.chain {
		if err != nil {
			return c, err
		}
		for _, event := range batch {
			if err := audit.CheckSense(id, event); err != nil && event.Seq <= saved.Seq {
				return c, from.broken(id, err)
			}
			c.head, c.Events, reaches = event.Head(), event.Seq, reaches || event.Head() == had
		}
	}
	switch broken, damaged := e.Broken(id); {
	case !reaches || damaged && had.Seq <= broken.Intact.Seq:
		c.Fate = Replaced
	case damaged:
		c.Fate = Mended
	case had.Seq == 0:
		c.Fate = Added
	case had.Seq < saved.Seq:
		c.Fate = Extended
	case had == saved:
		c.Fate = Unchanged
	default:
		c.Fate = Kept
	}
	return c, nil
}

func concat(parts ...audit.Commands) audit.Commands {
	return func(yield func([]events.Event, error) bool) {
		for _, part := range parts {
			for batch, err := range part {
				if !yield(batch, err) || err != nil {
					return
				}
			}
		}
	}
}

// intact yields what follows a head in the store, and ends without a word where that is broken.
func intact(ctx context.Context, e *engine.Engine, id events.CampaignID, after events.Head) audit.Commands {
	return func(yield func([]events.Event, error) bool) {
		for batch, err := range e.Store().Read(ctx, id, after) {
			if engine.Unsound(err) || !yield(batch, err) {
				return
			}
		}
	}
}

// Check refuses a plan that would lose history which the caller has not given up.
func (r Restored) Check(e *engine.Engine, in Restoring) (refusals error) {
	if in.Expect != "" && in.Expect != r.Expect {
		return fault.New(fault.Stale, "the campaigns have changed since that preview").
			Try("Nothing was restored. Look it over again.")
	}
	for _, broken := range e.Lost() {
		if errors.Is(broken.Cause, events.ErrNewer) {
			return broken
		}
	}
	idle := !slices.ContainsFunc(r.Campaigns, func(c RestoredCampaign) bool { return c.changes() || c.Photos > 0 })
	for _, c := range r.Campaigns {
		_, damaged := e.Broken(c.ID)
		var cause string
		switch {
		case (c.Fate == Mended || c.Fate == Replaced) && e.Clustered():
			return fault.New(fault.Impossible, "campaign %s cannot be replaced in a cluster, which other Skalds are following", c.ID).
				Try("Nothing was changed. Restore into a directory with a store of its own, back that up, and restore that into a new cluster.")
		case c.Fate == Kept && idle:
			cause = "has newer history than the backup"
		case c.Fate != Replaced || in.Overwrite:
			continue
		case damaged:
			cause = fmt.Sprintf("can be mended only up to event %d, and what came after that would be given up", c.Events)
		default:
			cause = "has history that is not in the backup: the two have gone different ways"
		}
		refusals = errors.Join(refusals, fault.New(fault.Stale, "campaign %s %s", c.ID, cause).
			TryCommand("Nothing was changed. Use a later backup, or go back to this one with --overwrite --only %s.", c.ID))
	}
	return refusals
}
