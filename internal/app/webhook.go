package app

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"skald/events"
	"skald/internal/discord"
	"skald/projections"
)

// Webhook is where a campaign's news is to be posted.
type Webhook struct {
	URL string `json:"url" doc:"A secret: it is kept outside the record, and never given back."`
}

// The operations on a campaign's webhook. None of them waits for the network.
var (
	SetWebhook = webhook("set-webhook", "Set the webhook", "PUT /campaigns/{campaign}/webhook", Writing,
		func(a *App, caller Caller, c *projections.Campaign, outbox discord.Outbox, in Webhook) error {
			address := strings.TrimSpace(in.URL)
			// Only the machine's own user may have it call just any address.
			if err := discord.CheckURL(address, caller.keeper()); err != nil {
				return err
			}
			compose, err := a.composerOf(c)
			if err != nil {
				return err
			}
			return outbox.Set(address, c.Head(), compose.Greeting())
		})

	RemoveWebhook = webhook("remove-webhook", "Remove the webhook", "DELETE /campaigns/{campaign}/webhook", Writing,
		func(_ *App, _ Caller, _ *projections.Campaign, outbox discord.Outbox, _ None) error {
			return outbox.Remove()
		})

	RetryWebhook = webhook("retry-webhook", "Have the webhook try again at once", "POST /campaigns/{campaign}/webhook/retry", Writing,
		func(_ *App, _ Caller, _ *projections.Campaign, outbox discord.Outbox, _ None) error {
			return outbox.Hurry()
		})

	ShowWebhook = webhook("show-webhook", "See how the webhook is doing", "GET /campaigns/{campaign}/webhook", Views,
		func(*App, Caller, *projections.Campaign, discord.Outbox, None) error { return nil })
)

func webhook[In any](name, summary, route string, needs Needs, do func(*App, Caller, *projections.Campaign, discord.Outbox, In) error) Op[In, discord.Status] {
	return define(name, summary, route, Organiser, needs, func(ctx context.Context, a *App, caller Caller, in In) (discord.Status, error) {
		return read(ctx, a, caller, func(c *projections.Campaign) (discord.Status, error) {
			outbox := discord.OutboxOf(a.engine.Dir().Webhooks(), c.ID)
			if err := do(a, caller, c, outbox, in); err != nil {
				return discord.Status{}, err
			}
			return outbox.Status()
		})
	})
}

// queueNews puts what has happened into the outboxes. It must not fail a
// command, and need not: what it misses now, it finds after the next one.
func (a *App) queueNews(ctx context.Context) {
	for _, outbox := range discord.Outboxes(a.engine.Dir().Webhooks()) {
		if c, err := a.engine.Campaign(ctx, outbox.Campaign); err == nil {
			_ = outbox.Queue(c.Head(), func(since events.Head) ([]string, error) { return a.newsSince(ctx, c, since) })
		}
	}
}

func (a *App) newsSince(ctx context.Context, c *projections.Campaign, since events.Head) (messages []string, err error) {
	compose, err := a.composerOf(c)
	if err != nil {
		return nil, err
	}
	for command, err := range a.engine.Store().Read(ctx, c.ID, since) {
		if err != nil || command[len(command)-1].Seq > c.Head().Seq {
			return messages, err
		}
		var news []string
		err := c.Run(func() (err error) {
			news, err = newsOf(c, compose, command)
			return err
		})
		if err != nil {
			return nil, err
		}
		messages = append(messages, news...)
	}
	return messages, nil
}

// Outboxes are the campaigns' webhooks. They can still be used after Close, and hold nobody up.
func (a *App) Outboxes() []discord.Outbox { return discord.Outboxes(a.engine.Dir().Webhooks()) }

// sendNews posts whatever has come due. A webhook's status tells of any trouble with the network.
func (a *App) sendNews(ctx context.Context) error {
	outboxes := a.Outboxes()
	if outboxes == nil {
		return nil
	}
	// There may be news of another server on the same cluster, or from before a crash. What is queued is sent in any case.
	_ = a.engine.Read(ctx, func(ctx context.Context) error {
		a.queueNews(ctx)
		return nil
	})

	// One campaign's long wait must not keep the others' news back.
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	var senders sync.WaitGroup
	failures := make([]error, len(outboxes))
	for i, outbox := range outboxes {
		senders.Go(func() { failures[i] = outbox.Send(ctx) })
	}
	senders.Wait()
	return errors.Join(failures...)
}
