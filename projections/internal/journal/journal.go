// Package journal keeps the events that have to be read again: each game's, for whatever
// looks back, and the season's. Reading them from JetStream would mean a scan of the stream.
package journal

import (
	"bytes"
	"context"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

const (
	// Events are compressed so many at a time, which leaves little but their hashes.
	eventsPerPage = 64
	// season stands in the place of a game's number.
	season = 0
)

// Games keeps every event of each game.
var Games = projector.Projector{
	Schema: `
CREATE TABLE journal (
	campaign TEXT NOT NULL,
	game     INTEGER NOT NULL, -- its number, or 0 for the season
	seq      INTEGER NOT NULL, -- of the page's first event
	events   BLOB NOT NULL,
	PRIMARY KEY (campaign, game, seq)
) STRICT;`,
	Handles: projector.OfGames,
	Project: func(ctx context.Context, db query.DB, change projector.Change) error {
		for _, run := range projector.ByGame(change.Events) {
			number := state.GameNumber(run[0].Game())
			if err := add(ctx, db, number, run, number > change.Before.Games); err != nil {
				return err
			}
		}
		return nil
	},
}

// Season keeps what the season is folded from. That takes in any new type of event.
var Season = projector.Projector{
	Handles: projector.OfSeason,
	Project: func(ctx context.Context, db query.DB, change projector.Change) error {
		return add(ctx, db, season, change.Events, false)
	},
}

// page is a run of events, one on each line.
type page struct {
	seq   uint64
	lines []byte
}

func add(ctx context.Context, db query.DB, game int, run []events.Event, first bool) error {
	id := run[0].Campaign
	var last page
	if !first {
		found, err := pagesBefore(ctx, db, id, game, run[0].Seq, 1)
		if err != nil {
			return err
		}
		if len(found) > 0 {
			last = found[0]
		}
	}
	count := bytes.Count(last.lines, []byte("\n"))
	for i, event := range run {
		if count%eventsPerPage == 0 {
			last = page{event.Seq, last.lines[:0]}
		}
		last.lines = append(append(last.lines, event.Bytes()...), '\n')
		count++
		if count%eventsPerPage != 0 && i < len(run)-1 {
			continue
		}
		err := query.Exec(ctx, db, `INSERT INTO journal VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET events = excluded.events`,
			id, game, last.seq, query.Pack(last.lines))
		if err != nil {
			return err
		}
	}
	return nil
}
