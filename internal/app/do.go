package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime"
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

func (a *App) answerTo(c *projections.Campaign, decision campaign.Decision) (answer Answer, err error) {
	receipt := a.receiptFor(c, &decision)
	answer = Answer{Campaign: c.State().ID, Recorded: decision.Recorded, Receipt: receipt, Warnings: decision.Warnings}
	if decision.Game != "" {
		answer.Game, err = show(c, decision.Game, campaign.Now{})
	}
	return answer, err
}

// do decides a command, stores its events, and answers from the campaign as they leave it.
// The answer is made before they are on disk, and returned only once they are.
func do[Out any](ctx context.Context, a *App, caller Caller, command campaign.Command, answer func(*projections.Campaign, campaign.Decision) (Out, error)) (Out, error) {
	var out, none Out
	err := a.carryOut(ctx, caller, command, func(c *projections.Campaign, decision campaign.Decision) (err error) {
		out, err = answer(c, decision)
		return err
	})
	if err != nil {
		return none, err
	}
	return out, nil
}

type answerer func(*projections.Campaign, campaign.Decision) error

func (a *App) carryOut(ctx context.Context, caller Caller, command campaign.Command, answer answerer) error {
	if caller.CommandID != "" {
		if err := names.Check("an --id", caller.CommandID, longestCommandID); err != nil {
			return err
		}
	}
	id, err := a.campaignFor(caller, command)
	if err != nil {
		return err
	}
	stamp := events.Stamp{Campaign: id, Command: cmp.Or(caller.CommandID, rand.Text())}
	request := campaign.Request{Command: command, As: caller.As, Roll: a.options.Roll}

	// The read models are current unless another writer has come between, which the append finds out.
	if err = a.damage[id]; err == nil {
		err = a.attempt(ctx, stamp, request, answer)
	}
	for errors.Is(err, store.ErrConflict) {
		if err = a.catchUp(ctx, id); err == nil {
			err = a.attempt(ctx, stamp, request, answer)
		}
	}
	return err
}

// attempt loads, decides and appends once. The command's id is looked up each
// time, because a retry reaches JetStream looking like a conflict.
func (a *App) attempt(ctx context.Context, stamp events.Stamp, request campaign.Request, answer answerer) error {
	c, err := a.views.Campaign(ctx, stamp.Campaign)
	if err != nil {
		return err
	}
	if stamp.Command == a.stored.command { // before the read models were made again
		return answer(c, a.stored.decision)
	}
	game, stored, err := c.Command(stamp.Command)
	if err != nil {
		return err
	}
	if stored {
		warning := fmt.Sprintf("A command with the id %s is stored already, so nothing was added.", fault.Quote(stamp.Command))
		return answer(c, campaign.Decision{Game: game, Warnings: []string{warning}})
	}
	decision, err := campaign.Decide(c, request)
	if err != nil {
		return err
	}
	if len(decision.Events) == 0 {
		return answer(c, decision)
	}
	stamp.By, stamp.At = decision.By, a.options.Now().Truncate(time.Millisecond)
	return a.append(ctx, c.Head(), stamp, decision, answer)
}

func (a *App) append(ctx context.Context, head events.Head, stamp events.Stamp, decision campaign.Decision, answer answerer) error {
	batch, err := events.Seal(head, stamp, decision.Events...)
	if err != nil {
		return err
	}
	if err := a.markBehind(); err != nil {
		return err
	}
	// The read models and the answer are made ready while the disk syncs, and the commit comes only after it has.
	outcome := make(chan error, 1)
	go func() { outcome <- a.store.Append(ctx, batch) }()
	runtime.Gosched() // the append is the slow part, so it goes first
	appended := sync.OnceValue(func() error { return <-outcome })
	var errAnswer error
	errViews := a.views.ApplyOnce(ctx, batch, func(c *projections.Campaign) error {
		errAnswer = answer(c, decision)
		return appended()
	})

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
	return cmp.Or(errViews, errAnswer)
}
