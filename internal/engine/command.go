package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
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
	if j.stored != nil {
		return e.answer(ctx, command, *j.stored)
	}
	c, err := e.Campaign(j.client, command.Campaign)
	if err != nil {
		return err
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
	var decision campaign.Decision
	err = e.patiently(j, func() error {
		return c.Run(func() (err error) {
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

func (e *Engine) append(ctx context.Context, c *projections.Campaign, command Command, decision campaign.Decision) error {
	stamp := events.Stamp{Campaign: c.ID, Command: command.ID, By: decision.By, At: command.Request.At}
	batch, err := events.Seal(c.Head(), stamp, decision.Events...)
	if err != nil {
		return err
	}
	if err := c.Interrupted(); err != nil {
		return err
	}
	if err := e.dir.MarkBehind(); err != nil {
		return err
	}
	// What follows is made ready while the disk syncs, and shown only once it has.
	appended := make(chan error, 1)
	go func() { appended <- e.store.Append(ctx, batch) }()
	runtime.Gosched() // the append is the slow part, so it goes first
	var folded projections.Folded
	var errAnswer error
	errFold := e.guarded(ctx, func(ctx context.Context) (err error) {
		folded, err = e.fold(ctx, batch)
		return err
	})
	if errFold == nil {
		errAnswer = e.guarded(ctx, func(context.Context) error { return command.answer(folded.Campaign, decision) })
	}
	if err := <-appended; err != nil {
		return e.notAppended(ctx, batch, &decision, err)
	}
	jobOf(ctx).stored = &decision
	e.keepHead(c.ID, headOf(batch))
	if errFold != nil {
		e.health.fallTo(behind)
		return errFold
	}
	e.views.Keep(folded)
	if errors.Is(errAnswer, projections.ErrMoved) { // it needs rows that could not be there yet
		return e.answer(ctx, command, decision)
	}
	return errAnswer
}

func (e *Engine) answer(ctx context.Context, command Command, decision campaign.Decision) error {
	c, err := e.Campaign(ctx, command.Campaign)
	if err != nil {
		return err
	}
	return command.answer(c, decision)
}

func (e *Engine) fold(ctx context.Context, batch []events.Event) (projections.Folded, error) {
	c, err := e.views.Campaign(ctx, batch[0].Campaign)
	if err != nil {
		return projections.Folded{}, err
	}
	return c.With(batch)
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
