package app

import (
	"context"
	"fmt"

	"skald/internal/command/rounds"
	"skald/internal/render/ical"
	"skald/internal/view"
	"skald/projections"
)

// The operations on the calendar.
var (
	SetSchedule = seasonCommand[rounds.Schedule]("set-schedule", "Give the rounds their days", "PUT "+campaignPath+"/schedule", Organiser)
	SetDays     = seasonCommand[rounds.SetDays]("set-days", "Give a round its days", "PUT "+campaignPath+"/rounds/{round}/days", Organiser)

	ShowCourse = query("show-course", "See the rounds' days, the brackets and the branches", "GET "+campaignPath+"/course", Spectator,
		func(c *projections.Campaign, _ None) (view.Course, error) { return view.ShowCourse(c.Loaded) })

	StandingsPlayedBy = query("standings-played-by", "See the standings by what had been played on a day",
		"GET "+campaignPath+"/standings/played-by/{date}", Spectator,
		func(c *projections.Campaign, in Day) ([]view.Standing, error) {
			return view.StandingsPlayedBy(c.Loaded, in.Date)
		})

	DownloadCalendar = define("download-calendar", "Download the calendar", "GET "+campaignPath+"/calendar", Spectator, Views, downloadCalendar)
)

// CalendarOf may choose a player.
type CalendarOf struct {
	Player string `json:"player,omitempty" doc:"Adds their tables and challenges."`
}

func downloadCalendar(ctx context.Context, a *App, caller Caller, in CalendarOf) (Download, error) {
	now := a.engine.Now()
	return readPure(ctx, a, caller, func(c *projections.Campaign) (Download, error) {
		appointments, err := view.Appointments(c.Loaded, in.Player)
		file := ical.Calendar{Name: c.Name, Origin: fmt.Sprintf("%.16s", c.Origin.Hash), Made: now, Appointments: appointments}
		return Download{Name: string(c.ID) + "-calendar.ics", Type: "text/calendar; charset=utf-8", Data: file.Bytes()}, err
	})
}
