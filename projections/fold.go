package projections

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/projector"
)

// Folded is a campaign as some events will leave it. Nothing shows them until [Views.Keep].
type Folded struct {
	*Campaign
	change projector.Change
}

// Apply folds events of one campaign, and writes their rows. It skips what it has seen, so a repeat is harmless.
func (v *Views) Apply(ctx context.Context, batch []events.Event) error {
	if len(batch) == 0 {
		return nil
	}
	c, err := v.Campaign(ctx, batch[0].Campaign)
	if err != nil {
		return err
	}
	for len(batch) > 0 && batch[0].Seq <= c.Head().Seq {
		batch = batch[1:]
	}
	folded, err := c.With(batch)
	if err != nil {
		return err
	}
	v.Keep(folded)
	if err = v.Save(ctx); Unreadable(err) {
		v.forget(c.ID)
	}
	return err
}

// With folds the campaign's next events, in memory alone.
func (c *Campaign) With(batch []events.Event) (folded Folded, err error) {
	err = c.Run(func() error {
		folded, err = c.fold(batch)
		return err
	})
	return folded, err
}

func (c *Campaign) fold(batch []events.Event) (_ Folded, err error) {
	change := projector.Change{Campaign: c.ID, Events: batch, Before: c.kept.State}
	after, head, err := c.foldEach(batch)
	if err != nil {
		return Folded{}, err
	}
	if change.Games, err = c.changedGames(after, batch); err != nil {
		return Folded{}, err
	}
	next := &kept{State: projector.State{Campaign: after.Campaign, Head: head}, stirred: c.kept.stirred}
	change.After = next.State
	change.Before.Season, change.After.Season = c.parts.Season, c.parts.Season
	if quiet(change) {
		next.played = map[events.GameID]uint64{}
		maps.Copy(next.played, c.kept.played)
		for id := range change.Games {
			next.played[id] = head.Seq
		}
	} else {
		next.stirred = head.Seq
		if change.Before.Season, err = c.Season(); err != nil {
			return Folded{}, err
		}
		if change.After.Season, err = after.Season(); err != nil {
			return Folded{}, err
		}
		change.After.Season.Freeze()
	}
	games := make(map[events.GameID]*state.Game, len(c.parts.Games)+1)
	maps.Copy(games, c.parts.Games)
	for id, game := range change.Games {
		games[id] = game.After
	}
	// It has every game that changed, which may be more than stay in memory.
	folded := &Campaign{ctx: context.WithoutCancel(c.ctx), views: c.views, kept: next}
	folded.parts = state.Parts{Season: change.After.Season, Rules: c.parts.Rules, Games: games, Records: c.recordsWith(batch)}
	folded.begin()
	next.keep(folded.parts)
	return Folded{folded, change}, nil
}

// recordsWith returns the records that are loaded, each with its part of some later events.
func (c *Campaign) recordsWith(batch []events.Event) map[events.GameID][]events.Event {
	if len(c.parts.Records) == 0 {
		return nil
	}
	records := maps.Clone(c.parts.Records)
	for _, run := range projector.ByGame(batch) {
		if id := run[0].Game(); records[id] != nil {
			records[id] = slices.Concat(records[id], run)
		}
	}
	return records
}

// foldEach checks that each event follows the one before it.
func (c *Campaign) foldEach(batch []events.Event) (after *state.Loaded, head events.Head, err error) {
	// All that is sure to be needed is wanted at once.
	if slices.ContainsFunc(batch, projector.OfSeason) {
		_, err = c.Season()
	}
	if _, errGames := c.EachGame(storedGames(batch, c.Games)); err != nil || errGames != nil {
		return nil, head, errors.Join(err, errGames)
	}
	after, head = c.Fork(), c.Head()
	for _, event := range batch {
		if err := event.Follows(head); err != nil {
			return nil, head, err
		}
		if err := after.Fold(event); err != nil {
			return nil, head, fmt.Errorf("fold event %d of campaign %s: %w", event.Seq, c.ID, err)
		}
		head = event.Head()
	}
	return after, head, nil
}

func (c *Campaign) changedGames(after *state.Loaded, batch []events.Event) (map[events.GameID]projector.Game, error) {
	changed := map[events.GameID]projector.Game{}
	for _, event := range batch {
		id := event.Game()
		if id == "" || changed[id].After != nil {
			continue
		}
		game, err := after.Game(id)
		if err != nil {
			return nil, err
		}
		changed[id] = projector.Game{Before: cmp.Or(c.parts.Games[id], &state.Game{}), After: game.Fork(nil)}
	}
	return changed, nil
}

// quiet reports whether a change is only actions that leave their games' results as they were, as most do.
func quiet(change projector.Change) bool {
	for _, event := range change.Events {
		if event.Game() == "" || projector.OfSeason(event) {
			return false
		}
	}
	for _, game := range change.Games {
		if !reflect.DeepEqual(game.Before.Result(), game.After.Result()) {
			return false
		}
	}
	return true
}

// storedGames lists the games that some events are part of, if they are among so many that exist.
func storedGames(batch []events.Event, count int) (ids []events.GameID) {
	for _, event := range batch {
		if number := state.GameNumber(event.Game()); number > 0 && number <= count {
			ids = append(ids, event.Game())
		}
	}
	return slices.Compact(ids)
}
