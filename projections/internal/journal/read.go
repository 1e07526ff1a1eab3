package journal

import (
	"bytes"
	"context"
	"math"
	"slices"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/query"
)

// OfGame returns a game's events, oldest first.
func OfGame(ctx context.Context, db query.DB, id events.CampaignID, game events.GameID) ([]events.Event, error) {
	return read(ctx, db, id, state.GameNumber(game), math.MaxInt64, -1)
}

// OfSeason returns the season's events, oldest first.
func OfSeason(ctx context.Context, db query.DB, id events.CampaignID) ([]events.Event, error) {
	return read(ctx, db, id, season, math.MaxInt64, -1)
}

// Latest returns so many of the season's events from before one, or with 0 from the end, newest first.
func Latest(ctx context.Context, db query.DB, id events.CampaignID, before uint64, most int) ([]events.Event, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	found, err := read(ctx, db, id, season, before, most/eventsPerPage+2)
	found = slices.DeleteFunc(found, func(event events.Event) bool { return event.Seq >= before })
	slices.Reverse(found)
	return found[:min(most, len(found))], err
}

// read checks each event against its hash. A limit of -1 is none.
func read(ctx context.Context, db query.DB, id events.CampaignID, game int, before uint64, limit int) (all []events.Event, err error) {
	pages, err := pagesBefore(ctx, db, id, game, before, limit)
	if err != nil {
		return nil, err
	}
	for _, p := range slices.Backward(pages) {
		for line := range bytes.Lines(p.lines) {
			event, err := events.Decode(bytes.TrimSuffix(line, []byte("\n")))
			if err != nil {
				return nil, err
			}
			all = append(all, event)
		}
	}
	return all, nil
}

// pagesBefore returns pages that begin before an event, newest first.
func pagesBefore(ctx context.Context, db query.DB, id events.CampaignID, game int, before uint64, limit int) ([]page, error) {
	pages, err := query.All(ctx, db, func(p *page) []any { return []any{&p.seq, &p.lines} },
		`SELECT seq, events FROM journal WHERE campaign = ? AND game = ? AND seq < ? ORDER BY seq DESC LIMIT ?`, id, game, before, limit)
	if err != nil {
		return nil, err
	}
	for i := range pages {
		if pages[i].lines, err = query.Unpack(pages[i].lines); err != nil {
			return nil, err
		}
	}
	return pages, nil
}
