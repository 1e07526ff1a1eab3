package engine

import (
	"cmp"
	"context"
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
	// Answer reads the campaign as the command leaves it. It may run before the events are on disk.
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
	command.ID = cmp.Or(command.ID, j.command)
	c, err := e.Campaign(ctx, command.Campaign)
	if err != nil {
		return err
	}
	if j.stored != nil {
		return command.answer(c, *j.stored)
	}
	// The id is looked up on every run, because a repeat reaches JetStream looking like a conflict.
	game, stored, err := c.Command(command.ID)
	if err != nil {
		return err
	}
	if stored {
		warning := fmt.Sprintf("A command with the id %s is stored already, so nothing was added.", fault.Quote(command.ID))
		return command.answer(c, campaign.Decision{GameID: game, Warnings: []string{warning}})
	}
	command.Request.At = e.Now().Truncate(time.Millisecond)
	decision, err := projections.Ask(c, command.decide)
	if err != nil {
		return err
	}
	if len(decision.Events) == 0 {
		return command.answer(c, decision)
	}
	if err := e.keepPhoto(ctx, c.ID, command.Request.Command); err != nil {
		return err
	}
	return e.append(ctx, c.Head(), command, decision)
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

func (e *Engine) append(ctx context.Context, head events.Head, command Command, decision campaign.Decision) error {
	id := command.Campaign
	stamp := events.Stamp{Campaign: id, Command: command.ID, By: decision.By, At: command.Request.At}
	batch, err := events.Seal(head, stamp, decision.Events...)
	if err != nil {
		return err
	}
	if err := e.dir.MarkBehind(); err != nil {
		return err
	}
	// The read models and the answer are made ready while the disk syncs, and the commit comes only after it has.
	outcome := make(chan error, 1)
	go func() { outcome <- e.store.Append(ctx, batch) }()
	runtime.Gosched() // the append is the slow part, so it goes first
	appended := sync.OnceValue(func() error { return <-outcome })
	var errAnswer error
	errViews := e.guarded(ctx, func(ctx context.Context) error {
		return e.views.ApplyOnce(ctx, batch, func(c *projections.Campaign) error {
			errAnswer = e.guarded(ctx, func(context.Context) error { return command.answer(c, decision) })
			return appended()
		})
	})
	if err := appended(); err != nil {
		return e.notAppended(ctx, batch, &decision, err)
	}
	jobOf(ctx).stored = &decision
	e.keepHead(id, headOf(batch))
	if errViews != nil {
		e.health.fallTo(behind)
		return errViews
	}
	return errAnswer
}

// notAppended notes what a failed append means, and words it.
func (e *Engine) notAppended(ctx context.Context, batch []events.Event, decision *campaign.Decision, err error) error {
	id := batch[0].Campaign
	switch {
	case errors.Is(err, store.ErrConflict):
		return cmp.Or(e.catchUp(ctx, id), err)
	case errors.Is(err, store.ErrTooLarge):
		return fault.New(fault.TooLarge, "%v", err).
			TryCommand(`Import the first part of the log, and give the rest to "skald act -".`).
			TryOnPage("Import the first part of the log, and record the rest at the table.")
	case Unsound(err):
		return e.diagnose(ctx, id, err)
	}
	// An append that was not acknowledged may still have been stored.
	e.health.fallTo(behind)
	if unwritable(err) {
		if head, _ := e.store.Head(ctx, id); head == headOf(batch) {
			jobOf(ctx).stored = decision
		}
	}
	return err
}
