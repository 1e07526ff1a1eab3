package app

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/state"
	"skald/projections"
)

// roundSensitive are the commands that mean the round which their giver saw, so that the calendar waits until they are done.
var roundSensitive = []string{"pair-round", "close-round", "cancel-round", "finish-campaign", "set-schedule", "set-days"}

// write runs the work of an operation that writes, after turning over any round that is due in its campaign.
func (a *App) write(ctx context.Context, op *Operation, caller Caller, work func(context.Context) error) error {
	var due events.CampaignID
	asked := !op.InCampaign() || slices.Contains(roundSensitive, op.Name)
	err := a.engine.Write(ctx, func(ctx context.Context) error {
		if !asked {
			asked = true
			due = a.dueFor(ctx, op, caller)
			if due != "" {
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

func (a *App) turnOverAll(ctx context.Context) error {
	var due []events.CampaignID
	failed := a.engine.Read(ctx, func(ctx context.Context) error {
		due = slices.DeleteFunc(a.engine.Campaigns(), func(id events.CampaignID) bool { return !a.mayTurnOver(ctx, id) })
		return nil
	})
	for _, id := range due {
		failed = errors.Join(failed, a.turnOver(ctx, id))
	}
	return failed
}
