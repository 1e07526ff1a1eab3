package engine

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/state"
	"skald/projections"
)

const longestCommandID = 200

// Command is a request to one campaign.
type Command struct {
	Campaign events.CampaignID
	// ID, if it is set, makes a repeat harmless: a command whose id is stored is not decided again.
	ID      string
	Request campaign.Request
	// Review, if it is set, looks at a decision before it is stored. What it asks for is loaded.
	Review func(campaign.Decision) error
	// Answer reads the campaign as the command leaves it. It may run before the events are on disk, and without the lock.
	Answer func(*projections.Campaign, campaign.Decision) error
}

// Do loads, decides and appends, for the work of a [Engine.Write], which has one command at most.
func (e *Engine) Do(ctx context.Context, command Command) error {
	if command.ID != "" {
		if err := names.Check("an --id", command.ID, longestCommandID); err != nil {
			return err
		}
	}
	j := jobOf(ctx)
	// A repeat reaches JetStream looking like a conflict, so any id that may have been sent before is looked up.
	mayBeStored := command.ID != "" || j.sent
	command.ID = cmp.Or(command.ID, j.command)
	if j.stored != nil {
		return e.answer(ctx, command, *j.stored)
	}
	c, err := e.Campaign(j.client, command.Campaign)
	if err != nil {
		return err
	}
	game, stored := events.GameID(""), false
	if mayBeStored {
		if game, stored, err = c.Command(command.ID); err != nil {
			return err
		}
	}
	if stored {
		warning := fmt.Sprintf("A command with the id %s is stored already, so nothing was added.", fault.Quote(command.ID))
		return command.answer(c, campaign.Decision{GameID: game, Retried: true, Warnings: []string{warning}})
	}
	command.Request.At = e.Now().Truncate(time.Millisecond)
	rolled := dice{command.Request.Roll, map[int][]int{}}
	var decision campaign.Decision
	err = e.Patiently(ctx, func() error {
		return c.Run(func() (err error) {
			command.Request.Roll = rolled.again()
			decision, err = command.decide(c.Loaded)
			return err
		})
	})
	if err != nil {
		return err
	}
	now, err := e.stillFor(j, c, command.ID)
	if err != nil {
		return err
	}
	if len(decision.Events) == 0 {
		return command.answer(now, decision)
	}
	if err := e.keepPhoto(ctx, c.ID, command.Request.Command); err != nil {
		return err
	}
	return e.append(ctx, now, command, decision)
}

// stillFor returns the campaign as it is now, if a decision that was made on an earlier one holds for it.
func (e *Engine) stillFor(j *job, decidedOn *projections.Campaign, command string) (*projections.Campaign, error) {
	if e.health.now() != current && j.overtaken < mostOvertaken {
		return nil, projections.ErrMoved
	}
	now, err := e.Campaign(j.client, decidedOn.ID)
	if err != nil || now.Head() == decidedOn.Head() {
		return now, err
	}
	if _, stored, err := now.Command(command); err != nil || stored || !decidedOn.Outlasts(now) {
		return nil, projections.ErrMoved
	}
	return now, nil
}

func (command Command) decide(loaded *state.Loaded) (campaign.Decision, error) {
	decision, err := campaign.Decide(loaded, command.Request)
	if err != nil || command.Review == nil {
		return decision, err
	}
	return decision, command.Review(decision)
}

func (command Command) answer(c *projections.Campaign, decision campaign.Decision) error {
	return c.Run(func() error { return command.Answer(c, decision) })
}
