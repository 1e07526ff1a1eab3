package app

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/internal/engine"
	"skald/internal/view"
	"skald/projections"
)

// Answer is what a command did.
type Answer struct {
	Campaign events.CampaignID `json:"campaign"`
	Game     *Shown            `json:"game,omitempty" doc:"As it stands now, if the command was about one."`
	Recorded []view.Action     `json:"recorded,omitempty"`
	Retried  bool              `json:"retried,omitempty" doc:"A command with its id was stored already."`
	Receipt  string            `json:"receipt,omitempty" doc:"For the players to keep, if the command confirmed the game."`
	Warnings []string          `json:"warnings,omitempty"`
}

func (a *App) answerTo(c *projections.Campaign, decision campaign.Decision) (answer Answer, err error) {
	receipt := a.receiptFor(c, &decision)
	answer = Answer{Campaign: c.ID, Retried: decision.Retried, Receipt: receipt, Warnings: decision.Warnings}
	if decision.GameID == "" {
		return answer, nil
	}
	if answer.Recorded, err = view.Recorded(decision.After, decision.GameID, decision.Recorded); err != nil {
		return answer, err
	}
	answer.Game, err = show(c.Loaded, decision.GameID, view.Now{})
	return answer, err
}

// do decides a command, stores its events, and answers from the campaign as they leave it.
func do[Out any](ctx context.Context, a *App, caller Caller, command campaign.Command,
	answer func(*projections.Campaign, campaign.Decision) (Out, error),
) (Out, error) {
	return doReviewed(ctx, a, caller, command, nil, answer)
}

// doReviewed is do for a caller who needs the campaign as it was before, too.
func doReviewed[Out any](ctx context.Context, a *App, caller Caller, command campaign.Command,
	review func(campaign.Decision) error, answer func(*projections.Campaign, campaign.Decision) (Out, error),
) (Out, error) {
	var out, none Out
	id, err := a.campaignFor(caller, command)
	if err != nil {
		return none, err
	}
	err = a.engine.Do(ctx, engine.Command{
		Campaign: id, ID: caller.CommandID,
		Request: a.request(caller, command), Review: review,
		Answer: func(c *projections.Campaign, decision campaign.Decision) (err error) {
			out, err = answer(c, decision)
			return err
		},
	})
	if err != nil {
		return none, err
	}
	return out, nil
}

func (a *App) request(caller Caller, command campaign.Command) campaign.Request {
	return campaign.Request{Command: command, As: caller.As, Origin: caller.Origin, At: a.engine.Now(), Roll: a.options.Roll}
}

// preview decides a command, stores nothing, and answers from what it would lead to.
func preview[Out any](ctx context.Context, a *App, caller Caller, command campaign.Command,
	answer func(campaign.Decision) (Out, error),
) (Out, error) {
	return readPure(ctx, a, caller, func(c *projections.Campaign) (none Out, err error) {
		decision, err := campaign.Preview(c.Loaded, a.request(caller, command))
		if err != nil {
			return none, err
		}
		return answer(decision)
	})
}

func changeOf(d campaign.Decision) view.Change {
	return view.Change{Before: d.Before, After: d.After, Events: d.Events}
}
