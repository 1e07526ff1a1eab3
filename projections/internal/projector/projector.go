// Package projector says what a projector is, and what it is given.
package projector

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/query"
)

// Projector keeps some tables. Their rows must come out the same however the events are batched.
type Projector struct {
	Schema string
	// Handles picks its events. Project is called only for a change that has some, and is given those alone.
	Handles func(events.Event) bool
	Project func(context.Context, query.DB, Change) error
}

// Change is a run of one campaign's events, and the state on either side of it. Nothing in it may be changed.
type Change struct {
	Campaign      events.CampaignID
	Events        []events.Event
	Before, After State
	Games         map[events.GameID]Game // those that have events in the run
}

// MovesSeason reports whether the season differs after the change. Most actions leave it as it is.
func (c Change) MovesSeason() bool { return c.Before.Season != c.After.Season }

// State is a campaign at one head.
type State struct {
	state.Campaign
	Head events.Head
	// Season may be nil if the run leaves it as it was.
	Season *state.Season
}

// Game is a game on either side of a change. Before is the zero game if the change opens it.
type Game struct{ Before, After *state.Game }

// On picks the events of some types.
func On(payloads ...events.Payload) func(events.Event) bool {
	return func(event events.Event) bool {
		return slices.ContainsFunc(payloads, func(p events.Payload) bool { return reflect.TypeOf(p) == reflect.TypeOf(event.Payload) })
	}
}

// Every picks all events.
func Every(events.Event) bool { return true }

// OfGames picks the events that are part of a game.
func OfGames(event events.Event) bool { return event.Game() != "" }

// OfSeason picks the events that the season is folded from: all but actions, drawings and the texts of scenarios.
func OfSeason(event events.Event) bool {
	switch event.Payload.(type) {
	case events.ActionRecorded, events.ActionMended, events.ActionInserted, events.LineHeld, events.LineDropped,
		events.PictureDrawn, events.RulesPinned:
		return false
	}
	return true
}

// Mirror makes a Project that keeps a table equal to the rows which a campaign's state gives.
func Mirror(table query.Table, rows func(State) []query.Row) func(context.Context, query.DB, Change) error {
	return func(ctx context.Context, db query.DB, change Change) error {
		return table.Update(ctx, db, rows(change.Before), rows(change.After))
	}
}

// EachGame makes a Project out of a step for one game, and takes the oldest first.
func EachGame(step func(context.Context, query.DB, events.CampaignID, Game) error) func(context.Context, query.DB, Change) error {
	return func(ctx context.Context, db query.DB, change Change) error {
		for _, id := range slices.SortedFunc(maps.Keys(change.Games), state.ByAge) {
			if err := step(ctx, db, change.Campaign, change.Games[id]); err != nil {
				return fmt.Errorf("game %s: %w", id, err)
			}
		}
		return nil
	}
}

// ByGame groups events by their game, oldest game first.
func ByGame(all []events.Event) [][]events.Event {
	of := map[events.GameID][]events.Event{}
	for len(all) > 0 {
		id, end := all[0].Game(), 1
		for end < len(all) && all[end].Game() == id {
			end++
		}
		if of[id] == nil {
			of[id] = all[:end:end] // a game that comes in one run needs no copy
		} else {
			of[id] = append(of[id], all[:end]...)
		}
		all = all[end:]
	}
	return slices.SortedFunc(maps.Values(of), func(a, b []events.Event) int { return state.ByAge(a[0].Game(), b[0].Game()) })
}
