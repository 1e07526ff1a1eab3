package app

import (
	"context"
	"errors"
	"time"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/fault"
	"skald/internal/view"
	"skald/projections"
)

// StandingsOn ranks the players by what had been recorded at the end of a day.
var StandingsOn = define("standings-on", "See the standings as they were on a day", "GET /campaigns/{campaign}/standings/on/{date}", Spectator, Store, standingsOn)

// Day is a day of the clock on the machine that holds the data.
type Day struct {
	Date string `json:"date" doc:"As 2026-03-08."`
}

func standingsOn(ctx context.Context, a *App, caller Caller, in Day) (rows []view.Standing, err error) {
	day, err := time.ParseInLocation(time.DateOnly, in.Date, a.options.Now().Location())
	if err != nil {
		return nil, fault.New(fault.Usage, "%s is not a date", fault.Quote(in.Date)).Try("Write the year, month and day: 2026-03-08.")
	}
	id, err := a.chooseCampaign(caller.Campaign)
	if err != nil {
		return nil, err
	}
	past, err := audit.NewScratch(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, past.Close()) }()
	last, err := audit.Cutoff(a.engine.Store().Read(ctx, id, events.Head{}), day.AddDate(0, 0, 1), a.options.Now())
	if err != nil {
		return nil, a.engine.Explain(id, err)
	}
	inTime := func(command []events.Event) bool { return command[0].Seq <= last }
	if err := past.Fold(ctx, a.engine.Store().Read(ctx, id, events.Head{}), inTime); err != nil {
		return nil, a.engine.Explain(id, err)
	}
	c, err := past.Campaign(ctx, id)
	if err != nil {
		return nil, err
	}
	return projections.Ask(c, view.Standings)
}
