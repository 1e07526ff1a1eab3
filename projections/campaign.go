package projections

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/projector"
)

// mostKeptGames is how many games stay in memory beside those that are open or disputed.
const mostKeptGames = 128

// mostKeptEvents is how many of the events of games do.
const mostKeptEvents = 20_000

// ErrMoved means that work needed to read the file, and the campaign has moved on since the work began.
var ErrMoved = errors.New("the campaign has moved on")

// Campaign is one campaign at one head, for the length of one request. It needs no lock:
// what is loaded never changes, and loading what has changed since fails with [ErrMoved].
type Campaign struct {
	*state.Loaded

	ctx   context.Context //nolint:containedctx // of that request
	views *Views
	kept  *kept
	parts state.Parts // that Loaded was made from
	moved bool
}

// kept is what is in memory of a campaign at one head, which spares a server from reading it again for each request.
type kept struct {
	projector.State // whose season is among the parts
	// stirred is the last event that was not quiet, and played the last of each game that has gone on since.
	stirred uint64
	played  map[events.GameID]uint64

	mu    sync.Mutex
	parts state.Parts // its maps are replaced, and never changed
}

// Campaign returns a campaign as it is now. One with no events is empty.
func (v *Views) Campaign(ctx context.Context, id events.CampaignID) (*Campaign, error) {
	if known := v.keptOf(id); known != nil {
		return known.campaign(ctx, v), nil
	}
	stored, err := campaigns.Load(ctx, v.db, id)
	if err != nil {
		return nil, err
	}
	known := &kept{State: stored, stirred: stored.Head.Seq}
	v.mu.Lock()
	defer v.mu.Unlock()
	if known = cmp.Or(v.kept[id], known); known.Head.Seq > 0 {
		v.kept[id] = known
	}
	return known.campaign(ctx, v), nil
}

// Campaigns returns the campaigns that have events, by id.
func (v *Views) Campaigns(ctx context.Context) ([]*Campaign, error) {
	ids, err := campaigns.All(ctx, v.db)
	if err != nil {
		return nil, err
	}
	v.mu.Lock()
	ids = slices.AppendSeq(ids, maps.Keys(v.kept))
	v.mu.Unlock()
	slices.Sort(ids)
	ids = slices.Compact(ids)
	all := make([]*Campaign, len(ids))
	for i, id := range ids {
		if all[i], err = v.Campaign(ctx, id); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (v *Views) keptOf(id events.CampaignID) *kept {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.kept[id]
}

func (k *kept) campaign(ctx context.Context, v *Views) *Campaign {
	k.mu.Lock()
	defer k.mu.Unlock()
	c := &Campaign{ctx: ctx, views: v, kept: k, parts: k.parts}
	c.begin()
	return c
}

// begin readies c for a run of work, with the parts that it has now.
func (c *Campaign) begin() {
	c.Loaded = state.Load(c.kept.Campaign, c.parts)
	c.Interrupted = c.ctx.Err
}

// recordsToKeep prefers those of open games, whose pages are drawn again after every tap.
func (k *kept) recordsToKeep(all map[events.GameID][]events.Event) map[events.GameID][]events.Event {
	size := 0
	for _, record := range all {
		size += len(record)
	}
	if len(all) <= mostKeptGames && size <= mostKeptEvents {
		return all
	}
	open, room := map[events.GameID][]events.Event{}, mostKeptEvents
	for _, id := range slices.Backward(k.Open) {
		if record := all[id]; record != nil && len(record) <= room && len(open) < mostKeptGames {
			open[id], room = record, room-len(record)
		}
	}
	return open
}

func (k *kept) keep(parts state.Parts) {
	parts.Records = k.recordsToKeep(parts.Records)
	if len(parts.Games) > len(k.Open)+len(k.Disputed)+mostKeptGames {
		waiting := map[events.GameID]*state.Game{}
		for _, id := range k.Waiting() {
			if game := parts.Games[id]; game != nil {
				waiting[id] = game
			}
		}
		parts.Games = waiting
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	parts.Season = cmp.Or(parts.Season, k.parts.Season) // another request may have loaded it meanwhile
	k.parts = parts
}

// Head returns the campaign's last event.
func (c *Campaign) Head() events.Head { return c.kept.Head }

// agrees reports whether a later campaign is the same as c, but for what has been played in other games than these.
func (c *Campaign) agrees(later *kept, games []events.GameID) bool {
	if later == nil {
		return c.Head().Seq == 0
	}
	seq := c.Head().Seq
	played := func(id events.GameID) bool { return later.played[id] > seq }
	return later.stirred <= seq && seq <= later.Head.Seq && !slices.ContainsFunc(games, played)
}

// current reports whether the file, once it is saved, shows the season and some games as c does.
func (c *Campaign) current(games []events.GameID) bool {
	c.views.mu.Lock()
	defer c.views.mu.Unlock()
	return !c.views.closed && c.agrees(c.views.kept[c.ID], games)
}

// Outlasts reports whether what was worked out from c holds for a later campaign too:
// all that has happened since is actions that changed no result, in games that the work never looked at.
func (c *Campaign) Outlasts(later *Campaign) bool {
	return c.views == later.views && c.agrees(later.kept, c.Seen())
}

// Command reports whether a command is stored, and any game that it was about.
func (c *Campaign) Command(id string) (game events.GameID, stored bool, err error) {
	for change := range c.views.unsavedOf(c.ID) {
		if change.Events[0].Command == id {
			return campaigns.GameOf(change.Events), true, nil
		}
	}
	return campaigns.Command(c.ctx, c.views.db, c.ID, id)
}
