package projections

import (
	"slices"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/journal"
	"skald/projections/internal/query"
)

// SeasonEvents returns all the events but for what is played and drawn in games, oldest first.
func (c *Campaign) SeasonEvents() ([]events.Event, error) {
	all, _, err := list(c, func(db query.DB) ([]events.Event, int, error) {
		all, err := journal.OfSeason(c.ctx, db, c.ID)
		return all, 0, err
	})
	return all, err
}

// Until returns the campaign and its season as an event left them, given its [Campaign.SeasonEvents].
// Only the games that have gone on since are folded again.
func (c *Campaign) Until(happened []events.Event, last uint64) (*state.Loaded, error) {
	now, err := c.Season()
	if err != nil {
		return nil, err
	}
	past, season := state.Campaign{ID: c.ID}, &state.Season{}
	goneOn := slices.Clone(c.Open)
	for _, event := range happened {
		if event.Seq <= last {
			past.Fold(event)
			season.Fold(event)
		} else if _, paid := event.Payload.(events.LedgerPosted); !paid && event.Game() != "" {
			goneOn = append(goneOn, event.Game())
		}
	}
	goneOn = slices.DeleteFunc(goneOn, func(id events.GameID) bool { return state.GameNumber(id) > past.Games })
	slices.SortFunc(goneOn, state.ByAge)
	goneOn = slices.Compact(goneOn)
	if err := c.NeedRecords(goneOn); err != nil {
		return nil, err
	}
	for _, result := range now.Results[:past.Games] {
		if _, changed := slices.BinarySearchFunc(goneOn, result.Game, state.ByAge); changed {
			if result, err = c.resultAt(result.Game, last); err != nil {
				return nil, err
			}
		}
		season.Note(result)
	}
	return state.Load(past, state.Parts{Season: season}), nil
}

func (c *Campaign) resultAt(id events.GameID, last uint64) (*state.Result, error) {
	var game state.Game
	for _, event := range c.parts.Records[id] {
		if event.Seq > last {
			break
		}
		if err := game.Fold(event); err != nil {
			return nil, err
		}
	}
	return game.Result(), nil
}
