package app

import (
	"context"
	"time"

	"skald/internal/audit"
	"skald/internal/fault"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// StandingsOn ranks the players by what had been recorded at the end of a day.
var StandingsOn = define("standings-on", "See the standings as they were on a day",
	"GET /campaigns/{campaign}/standings/on/{date}", Spectator, Views, standingsOn)

// Day is a day of the clock on the machine that holds the data.
type Day struct {
	Date string `json:"date" doc:"As 2026-03-08."`
}

func standingsOn(ctx context.Context, a *App, caller Caller, in Day) ([]view.Standing, error) {
	day, err := time.ParseInLocation(time.DateOnly, in.Date, a.options.Now().Location())
	if err != nil {
		return nil, fault.New(fault.Usage, "%s is not a date", fault.Quote(in.Date)).
			Try("Write the year, month and day: 2026-03-08.")
	}
	now := a.options.Now()
	return readPure(ctx, a, caller, func(c *projections.Campaign) ([]view.Standing, error) {
		s, err := c.Season()
		if err != nil {
			return nil, err
		}
		return state.RememberUnlessFailed(s, "standings on "+in.Date, state.DayOf(now), func() ([]view.Standing, error) {
			return standingsBefore(c, day.AddDate(0, 0, 1), now)
		})
	})
}

func standingsBefore(c *projections.Campaign, moment, now time.Time) ([]view.Standing, error) {
	happened, err := c.SeasonEvents()
	if err != nil {
		return nil, err
	}
	past, err := c.Until(happened, audit.Cutoff(state.ByCommand(happened), moment, now))
	if err != nil {
		return nil, err
	}
	return view.Standings(past)
}
