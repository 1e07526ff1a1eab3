package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/render/ical"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// The operations on the calendar.
var (
	SetSchedule = deed[rounds.Schedule]("set-schedule", "Give the rounds their days", "PUT "+campaignPath+"/schedule", Organiser)
	SetDays     = deed[rounds.SetDays]("set-days", "Give a round its days", "PUT "+campaignPath+"/rounds/{round}/days", Organiser)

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

// steering are the commands that mean the round which their giver saw, so that the calendar waits until they are done.
var steering = []string{"pair-round", "close-round", "cancel-round", "finish-campaign", "set-schedule", "set-days"}

// write runs the work of an operation that writes, after turning over any round that is due in its campaign.
func (a *App) write(ctx context.Context, op *Operation, caller Caller, work func(context.Context) error) error {
	var due events.CampaignID
	asked := !op.InCampaign() || slices.Contains(steering, op.Name)
	err := a.engine.Write(ctx, func(ctx context.Context) error {
		if !asked {
			asked = true
			if due = a.dueFor(ctx, op, caller); due != "" {
				return nil
			}
		}
		return work(ctx)
	})
	if err != nil || due == "" {
		return err
	}
	if err := a.turnOver(ctx, due); err != nil {
		a.engine.Warn(fmt.Sprintf("The rounds of %s are due to turn over, and cannot: %v", due, err))
	}
	return a.engine.Write(ctx, work)
}

// dueFor returns the caller's campaign, if its calendar may have something due. What is wrong with the request is told by its own work.
func (a *App) dueFor(ctx context.Context, op *Operation, caller Caller) events.CampaignID {
	caller, err := a.admit(ctx, op, caller)
	if err != nil {
		return ""
	}
	if id, err := a.chooseCampaign(caller.Campaign); err == nil && a.mayTurnOver(ctx, id) {
		return id
	}
	return ""
}

func (a *App) mayTurnOver(ctx context.Context, id events.CampaignID) bool {
	c, err := a.engine.Campaign(ctx, id)
	return err == nil && c.MayTurnOver(state.DayOf(a.engine.Now()))
}

// turnOver is a command of its own. If another server is quicker, it is decided again and finds nothing to do.
func (a *App) turnOver(ctx context.Context, id events.CampaignID) error {
	return a.engine.Write(ctx, func(ctx context.Context) error {
		_, err := do(ctx, a, Caller{Campaign: string(id)}, rounds.TurnOver{},
			func(*projections.Campaign, campaign.Decision) (None, error) { return None{}, nil })
		return err
	})
}

var _ = routinely("turn the rounds over", 10*time.Second, func(ctx context.Context, a *App) error {
	var due []events.CampaignID
	failed := a.engine.Read(ctx, func(ctx context.Context) error {
		due = slices.DeleteFunc(a.engine.Campaigns(), func(id events.CampaignID) bool { return !a.mayTurnOver(ctx, id) })
		return nil
	})
	for _, id := range due {
		failed = errors.Join(failed, a.turnOver(ctx, id))
	}
	return failed
})
