package projections

import (
	"fmt"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/games"
	"skald/projections/internal/journal"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
	"skald/projections/internal/scores"
)

// Run does some work on the campaign. If that wanted parts which were not loaded, Run loads them and does it again.
func (c *Campaign) Run(work func() error) error {
	for {
		err := work()
		wanted := c.Wanted()
		switch {
		case c.moved:
			return ErrMoved
		case !wanted.Any():
			return err
		}
		if err := c.read(wanted, func() error { return c.load(wanted) }); err != nil {
			return err
		}
		c.kept.keep(c.parts)
		c.begin()
	}
}

// Ask is [Campaign.Run] for work that has an answer. What it loads is its own, so it may be called for one game after another.
func Ask[T any](c *Campaign, ask func(*state.Loaded) (T, error)) (answer T, err error) {
	own := c.kept.campaign(c.ctx, c.views)
	err = own.Run(func() (err error) {
		answer, err = ask(own.Loaded)
		return err
	})
	c.moved = c.moved || own.moved
	return answer, err
}

// read runs queries about some parts, once the changes to those are in the file.
func (c *Campaign) read(parts state.Wanted, queries func() error) (err error) {
	ids := slices.Concat(parts.Games, parts.Records)
	if c.current(ids) {
		err = c.views.saveIf(c.ctx, c.ID, needs(parts))
		if err == nil {
			err = queries()
		}
	}
	if !c.current(ids) {
		c.moved = true
		return ErrMoved
	}
	return err
}

func needs(wanted state.Wanted) func(projector.Change) bool {
	return func(change projector.Change) bool {
		touched := func(id events.GameID) bool { return change.Games[id].After != nil }
		return wanted.Season && change.MovesSeason() ||
			len(wanted.Rules) > 0 && slices.ContainsFunc(change.Events, campaigns.Rules.Handles) ||
			slices.ContainsFunc(wanted.Games, touched) || slices.ContainsFunc(wanted.Records, touched)
	}
}

func (c *Campaign) load(wanted state.Wanted) (err error) {
	ctx, db := c.ctx, c.views.db
	if wanted.Season {
		if c.parts.Season, err = c.loadSeason(); err != nil {
			return err
		}
	}
	if c.parts.Games, err = adding(c.parts.Games, wanted.Games, c.loadGame); err != nil {
		return err
	}
	record := func(id events.GameID) ([]events.Event, error) { return journal.OfGame(ctx, db, c.ID, id) }
	if c.parts.Records, err = adding(c.parts.Records, wanted.Records, record); err != nil {
		return err
	}
	rules := func(hash events.Hash) (events.RulesPinned, error) { return campaigns.Pinned(ctx, db, c.ID, hash) }
	c.parts.Rules, err = adding(c.parts.Rules, wanted.Rules, rules)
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
	results, err := games.Results(c.ctx, c.views.db, c.ID)
	if err != nil {
		return nil, err
	}
	happened, err := journal.OfSeason(c.ctx, c.views.db, c.ID)
	if err != nil {
		return nil, err
	}
	s := &state.Season{}
	for i := range results {
		s.Note(&results[i])
	}
	for _, event := range happened {
		s.Fold(event)
	}
	s.Freeze()
	return s, nil
}

func (c *Campaign) loadGame(id events.GameID) (*state.Game, error) {
	snapshot, err := boards.Load(c.ctx, c.views.db, c.ID, id)
	if err != nil {
		return nil, err
	}
	score, err := scores.Load(c.ctx, c.views.db, c.ID, id)
	if err != nil {
		return nil, err
	}
	game, err := state.RestoreGame(snapshot, score)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", query.ErrGarbled, err)
	}
	return game, nil
}
