package projections

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"sync"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/query"
	"skald/projections/internal/results"
	"skald/projections/internal/scores"
)

// mostKeptGames is more than a club plays at once.
const mostKeptGames = 128

// Campaign is the read models of one campaign, for the length of one request.
type Campaign struct {
	*state.Loaded

	ctx  context.Context // of that request
	db   query.DB
	kept *kept
	// parts is what Loaded was made from.
	parts state.Parts
}

// kept is what has been decoded of a campaign, which spares a server from reading it again for each request.
type kept struct {
	row campaigns.Row

	mu    sync.Mutex
	parts state.Parts // its maps are replaced, and never changed
}

// Campaign returns a campaign's read models. One with no events is empty.
func (v *Views) Campaign(ctx context.Context, id events.CampaignID) (*Campaign, error) {
	return v.open(ctx, v.db, id)
}

// Campaigns returns the campaigns that have events, by id.
func (v *Views) Campaigns(ctx context.Context) ([]*Campaign, error) {
	ids, err := campaigns.All(ctx, v.db)
	if err != nil {
		return nil, err
	}
	all := make([]*Campaign, len(ids))
	for i, id := range ids {
		if all[i], err = v.Campaign(ctx, id); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (v *Views) open(ctx context.Context, db query.DB, id events.CampaignID) (*Campaign, error) {
	stored, _ := v.recent.Load(id)
	known, ok := stored.(*kept)
	if !ok {
		row, err := campaigns.Load(ctx, db, id)
		if err != nil {
			return nil, err
		}
		if known = (&kept{row: row}); row.Head.Seq > 0 {
			v.recent.LoadOrStore(id, known) // a writer may have come between
		}
	}
	return known.campaign(ctx, db), nil
}

func (k *kept) campaign(ctx context.Context, db query.DB) *Campaign {
	k.mu.Lock()
	defer k.mu.Unlock()
	return &Campaign{state.Load(k.row.State, k.parts), ctx, db, k, k.parts}
}

func (k *kept) keep(parts state.Parts) {
	if parts.Records = nil; len(parts.Games) > mostKeptGames {
		parts.Games = nil
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.parts = parts
}

// Head returns the checkpoint: the last event that has been applied.
func (c *Campaign) Head() events.Head { return c.kept.row.Head }

// Command reports whether a command is stored, and any game that it was about.
func (c *Campaign) Command(id string) (game events.GameID, stored bool, err error) {
	return campaigns.Command(c.ctx, c.db, c.ID, id)
}

// Run does some work on the campaign. If that wanted parts which were not loaded, Run loads them and does it again.
func (c *Campaign) Run(work func() error) error {
	for {
		err := work()
		wanted := c.Wanted()
		if !wanted.Any() {
			return err
		}
		if err := c.load(wanted); err != nil {
			return err
		}
		c.kept.keep(c.parts)
		c.Loaded = state.Load(c.kept.row.State, c.parts)
	}
}

// Ask is [Campaign.Run] for work that has an answer. What it loads is its own, so it may be called for one game after another.
func Ask[T any](c *Campaign, ask func(*state.Loaded) (T, error)) (answer T, err error) {
	own := c.kept.campaign(c.ctx, c.db)
	err = own.Run(func() (err error) {
		answer, err = ask(own.Loaded)
		return err
	})
	return answer, err
}

func (c *Campaign) load(wanted state.Wanted) (err error) {
	if wanted.Season {
		if c.parts.Season, err = c.loadSeason(); err != nil {
			return err
		}
	}
	if c.parts.Games, err = adding(c.parts.Games, wanted.Games, c.loadGame); err != nil {
		return err
	}
	if c.parts.Records, err = adding(c.parts.Records, wanted.Records, c.loadRecord); err != nil {
		return err
	}
	c.parts.Rules, err = adding(c.parts.Rules, wanted.Rules, c.loadRules)
	return err
}

// adding returns a copy of a map with more in it.
func adding[K comparable, V any](have map[K]V, keys []K, load func(K) (V, error)) (more map[K]V, err error) {
	more = make(map[K]V, len(have)+len(keys))
	maps.Copy(more, have)
	for _, key := range keys {
		if _, loaded := more[key]; loaded {
			continue
		}
		if more[key], err = load(key); err != nil {
			return nil, err
		}
	}
	return more, nil
}

func (c *Campaign) loadSeason() (*state.Season, error) {
	all, err := results.All(c.ctx, c.db, c.ID)
	if err != nil {
		return nil, err
	}
	happened, err := chronicle.All(c.ctx, c.db, c.ID)
	if err != nil {
		return nil, err
	}
	s := &state.Season{}
	for i := range all {
		s.Note(&all[i])
	}
	for _, event := range happened {
		s.Fold(event)
	}
	return s, nil
}

func (c *Campaign) loadGame(id events.GameID) (*state.Game, error) {
	snapshot, err := boards.Load(c.ctx, c.db, c.ID, id)
	if err != nil {
		return nil, err
	}
	since, err := boards.Events(c.ctx, c.db, c.ID, id, snapshot.Seq)
	if err != nil {
		return nil, err
	}
	score, err := scores.Load(c.ctx, c.db, c.ID, id)
	if err != nil {
		return nil, err
	}
	return state.RestoreGame(snapshot.State, since, score, nil)
}

func (c *Campaign) loadRecord(id events.GameID) ([]events.Event, error) {
	return boards.Events(c.ctx, c.db, c.ID, id, 0)
}

func (c *Campaign) loadRules(hash events.Hash) (events.RulesPinned, error) {
	pinned, err := campaigns.Rules(c.ctx, c.db, c.ID, hash)
	if pinned == nil {
		return events.RulesPinned{}, cmp.Or(err, fmt.Errorf("the read models lack the rules %s", hash))
	}
	return *pinned, err
}
