package app

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/internal/engine"
	"skald/projections"
)

// Answer is what a command did.
type Answer struct {
	Campaign events.CampaignID     `json:"campaign"`
	Game     *Shown                `json:"game,omitempty" doc:"As it stands now, if the command was about one."`
	Recorded []campaign.ActionView `json:"recorded,omitempty"`
	Receipt  string                `json:"receipt,omitempty" doc:"For the players to keep, if the command confirmed the game."`
	Warnings []string              `json:"warnings,omitempty"`
}

func (a *App) answerTo(c *projections.Campaign, decision campaign.Decision) (answer Answer, err error) {
	receipt := a.receiptFor(c, &decision)
	answer = Answer{Campaign: c.State().ID, Recorded: decision.Recorded, Receipt: receipt, Warnings: decision.Warnings}
	if decision.Game != "" {
		answer.Game, err = show(c, decision.Game, campaign.Now{})
	}
	return answer, err
}

// do decides a command, stores its events, and answers from the campaign as they leave it.
func do[Out any](ctx context.Context, a *App, caller Caller, command campaign.Command,
	answer func(*projections.Campaign, campaign.Decision) (Out, error),
) (Out, error) {
	var out, none Out
	id, err := a.campaignFor(caller, command)
	if err != nil {
		return none, err
	}
	err = a.engine.Do(ctx, engine.Command{
		Campaign: id, ID: caller.CommandID,
		Request: campaign.Request{Command: command, As: caller.As, Roll: a.options.Roll},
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
