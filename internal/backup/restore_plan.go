package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/engine"
	"skald/internal/fault"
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
	Had    uint64            `json:"had"` // events before, as far as is known
	Events uint64            `json:"events"`

	head  events.Head
	chain audit.Commands
}

func (c RestoredCampaign) changes() bool { return c.Fate != Unchanged && c.Fate != Kept }

// needsNewStore is true of what cannot be done by appending, since a store lets nothing be deleted.
func (c RestoredCampaign) needsNewStore() bool { return c.Fate == Mended || c.Fate == Replaced }

// plan compares a campaign's export with what is here. The best history to be
// had is the export, and then whatever follows it in the store and is intact.
func plan(ctx context.Context, e *engine.Engine, export *audit.Export, had events.Head, overwrite bool) (RestoredCampaign, error) {
	id, saved := export.Seal.Campaign, export.Seal.Head
	broken, damaged := e.Broken(id)
	// With both witnesses gone, the store may still know how far the chain went.
	if last, err := e.Store().Head(ctx, id); err == nil && last.Seq > had.Seq {
		had = last
	}
	c := RestoredCampaign{ID: id, Had: had.Seq, chain: func(yield func([]events.Event, error) bool) {
		for _, part := range []audit.Commands{export.Commands, intact(ctx, e, id, saved)} {
			for batch, err := range part {
				if !yield(batch, err) {
					return
				}
			}
		}
	}}
	head, err := engine.Walk(c.chain)
	if err != nil {
		return c, err
	}
	_, short := engine.Walk(engine.Through(had, events.Head{}, c.chain))
	switch {
	case short != nil && !engine.Unsound(short):
		return c, short
	case short != nil || damaged && had.Seq <= broken.Intact.Seq:
		c.Fate = Replaced
	case damaged:
		c.Fate = Mended
	case had.Seq == 0:
		c.Fate = Added
	case had.Seq < saved.Seq:
		c.Fate = Extended
	case had == saved:
		c.Fate = Unchanged
	case overwrite:
		c.Fate, c.chain, head = Replaced, export.Commands, saved
	default:
		c.Fate = Kept
	}
	c.head, c.Events = head, head.Seq
	return c, nil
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

// planAll checks each wanted campaign of a backup, as an import would, before anything is changed.
func planAll(ctx context.Context, e *engine.Engine, from *Backup, in Restoring) (out Restored, err error) {
	out = Restored{Made: from.Made, Campaigns: []RestoredCampaign{}}
	ids := from.Campaigns()
	if only := events.CampaignID(strings.ToLower(in.Only)); only != "" {
		if !slices.Contains(ids, only) {
			return out, fault.At(fault.New(fault.UnknownName, "this backup has no campaign %s", fault.Quote(in.Only)).Try("It has %v.", ids), in.File, 0)
		}
		ids = []events.CampaignID{only}
	}
	witnessed, err := e.Witnessed(ctx)
	if err != nil {
		return out, err
	}
	for _, id := range ids {
		export, err := from.Export(id)
		if err != nil {
			return out, err
		}
		c, err := plan(ctx, e, export, witnessed[id], in.Overwrite)
		if err != nil {
			return out, err
		}
		if c.changes() {
			warnings, err := vet(ctx, in.File, export)
			if err != nil {
				return out, err
			}
			out.Warnings = append(out.Warnings, warnings...)
		}
		out.Campaigns = append(out.Campaigns, c)
	}
	return out, nil
}

// checkPlan refuses what would lose history that the caller has not given up.
func checkPlan(e *engine.Engine, plan []RestoredCampaign, in Restoring) (refusals error) {
	for _, broken := range e.Lost() {
		if errors.Is(broken.Cause, events.ErrNewer) {
			return broken
		}
	}
	idle := !slices.ContainsFunc(plan, RestoredCampaign.changes)
	for _, c := range plan {
		_, damaged := e.Broken(c.ID)
		var cause string
		switch {
		case c.needsNewStore() && e.Clustered():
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
