package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/events/store"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/projections"
)

const longestCommandID = 200

// Answer is what a command did.
type Answer struct {
	Campaign events.CampaignID     `json:"campaign"`
	Game     *Shown                `json:"game,omitempty" doc:"As it stands now, if the command was about one."`
	Recorded []campaign.ActionView `json:"recorded,omitempty"`
	Receipt  string                `json:"receipt,omitempty" doc:"For the players to keep, if the command confirmed the game."`
	Warnings []string              `json:"warnings,omitempty"`
}

func answerTo(c *projections.Campaign, decision campaign.Decision) (answer Answer, err error) {
	answer = Answer{Campaign: c.State().ID, Recorded: decision.Recorded, Warnings: decision.Warnings}
	if decision.Game != "" {
		answer.Game, err = show(c, decision.Game, campaign.Now{})
	}
	return answer, err
}

// do decides a command, and stores its events. When it returns they are on
// disk, and the campaign that it returns shows them.
func (a *App) do(ctx context.Context, caller Caller, command campaign.Command) (c *projections.Campaign, decision campaign.Decision, err error) {
	if caller.CommandID != "" {
		if err := names.Check("an --id", caller.CommandID, longestCommandID); err != nil {
			return nil, decision, err
		}
	}
	id, err := a.campaignFor(caller, command)
	if err != nil {
		return nil, decision, err
	}
	stamp := events.Stamp{Campaign: id, Command: cmp.Or(caller.CommandID, rand.Text())}
	request := campaign.Request{Command: command, As: caller.As, Roll: a.options.Roll}

	// The read models are current unless another writer has come between, which the append finds out.
	if err = a.damage[id]; err == nil {
		decision, err = a.attempt(ctx, stamp, request)
	}
	for errors.Is(err, store.ErrConflict) {
		if err = a.catchUp(ctx, id); err == nil {
			decision, err = a.attempt(ctx, stamp, request)
		}
	}
	if err != nil {
		return nil, decision, err
	}
	c, err = a.views.Campaign(ctx, id)
	return c, decision, err
}

// attempt loads, decides and appends once. The command's id is looked up each
// time, because a retry reaches JetStream looking like a conflict.
func (a *App) attempt(ctx context.Context, stamp events.Stamp, request campaign.Request) (campaign.Decision, error) {
	if stamp.Command == a.stored.command { // before the read models were made again
		return a.stored.decision, nil
	}
	c, err := a.views.Campaign(ctx, stamp.Campaign)
	if err != nil {
		return campaign.Decision{}, err
	}
	if game, stored, err := c.Command(stamp.Command); stored || err != nil {
		warning := fmt.Sprintf("A command with the id %s is stored already, so nothing was added.", fault.Quote(stamp.Command))
		return campaign.Decision{Game: game, Warnings: []string{warning}}, err
	}
	decision, err := campaign.Decide(c, request)
	if err != nil {
		return decision, err
	}
	stamp.By, stamp.At = decision.By, a.options.Now().Truncate(time.Millisecond)
	return decision, a.append(ctx, c, stamp, decision)
}

func (a *App) append(ctx context.Context, c *projections.Campaign, stamp events.Stamp, decision campaign.Decision) error {
	batch, err := events.Seal(c.Head(), stamp, decision.Events...)
	if err != nil || len(batch) == 0 {
		return err
	}
	if err := a.markBehind(); err != nil {
		return err
	}
	// The read models are made ready while the disk syncs, and commit only after it has.
	outcome := make(chan error, 1)
	go func() { outcome <- a.store.Append(ctx, batch) }()
	appended := sync.OnceValue(func() error { return <-outcome })
	errViews := a.views.ApplyOnce(ctx, batch, appended)

	switch err := appended(); {
	case errors.Is(err, store.ErrTooLarge):
		return fault.New(fault.TooLarge, "%v", err).TryCommand(`Import the first part of the log, and give the rest to "skald act -".`).TryOnPage("Import the first part of the log, and record the rest at the table.")
	case errors.Is(err, events.ErrDamaged), errors.Is(err, events.ErrNewer):
		return a.diagnose(ctx, stamp.Campaign, err)
	case err != nil:
		// An append that was not acknowledged may still have been stored.
		a.behind = a.behind || !errors.Is(err, store.ErrConflict)
		if unwritable(err) {
			if head, _ := a.store.Head(ctx, stamp.Campaign); head == headOf(batch) {
				a.stored = stored{stamp.Command, decision}
			}
		}
		return err
	}
	a.stored = stored{stamp.Command, decision}
	a.keepHead(stamp.Campaign, headOf(batch))
	a.behind = a.behind || errViews != nil
	return errViews
}
