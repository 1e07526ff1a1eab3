package discord

import (
	"context"
	"errors"
	"time"

	"github.com/gofrs/flock"
)

// A failure is tried again after a pause that doubles from the first to the longest.
const (
	firstPause   = time.Second
	longestPause = time.Minute
)

// Send posts the waiting messages in order, until none is left, one fails or
// the context ends. It waits as long as the server asks, if the context allows.
// A message whose answer is lost is sent again: twice is better than never.
func (o Outbox) Send(ctx context.Context) (err error) {
	if h, err := o.read(); err != nil || !h.due() {
		return err
	}
	sending := flock.New(o.path + ".sending")
	if mine, err := sending.TryLock(); !mine {
		return err
	}
	defer func() { err = errors.Join(err, sending.Unlock()) }()
	for {
		h, err := o.read()
		if err != nil || !h.due() || !sleepUntil(ctx, h.Allowed) {
			return err
		}
		r := h.post(ctx, "Campaign news: "+string(o.Campaign))
		if r.verdict == failed && errors.Is(ctx.Err(), context.Canceled) {
			return nil
		}
		err = o.change(func(now *hook) error {
			if now.URL == h.URL && len(now.Waiting) > 0 && now.Waiting[0] == h.Waiting[0] {
				now.note(r)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}

// Hurry drops the pause after a failure, but no wait that the server has asked for.
func (o Outbox) Hurry() error {
	if h, err := o.read(); err != nil || h.Retry.IsZero() {
		return err
	}
	return o.change(func(h *hook) error {
		h.Retry = time.Time{}
		return nil
	})
}

func (h *hook) due() bool { return len(h.Waiting) > 0 && !h.Stopped && !h.Retry.After(time.Now()) }

func (h *hook) note(r reply) {
	h.Allowed, h.Retry, h.Problem = time.Now().Add(r.wait), time.Time{}, r.problem
	switch {
	case r.verdict == delivered:
		h.Waiting, h.Sent, h.Failures = h.Waiting[1:], h.Sent+1, 0
		if h.Forum && h.Thread == "" {
			h.Thread = r.channel
		}
	case r.verdict == needsThread:
		h.Forum, h.Thread = true, ""
	case r.verdict == rejected:
		h.Waiting, h.Problem = h.Waiting[1:], "a message was dropped: "+r.problem
	case r.verdict == revoked:
		h.Stopped = true
	case r.verdict == failed || r.wait == 0:
		h.Retry = time.Now().Add(min(firstPause<<min(h.Failures, 10), longestPause))
		h.Failures++
	}
}

// sleepUntil gives up at once where the context would leave too little time for
// a request, since one that is cut short may be posted twice.
func sleepUntil(ctx context.Context, moment time.Time) bool {
	const enough = 2 * time.Second
	if deadline, has := ctx.Deadline(); has && min(deadline.Sub(moment), time.Until(deadline)) < enough {
		return false
	}
	select {
	case <-ctx.Done():
	case <-time.After(time.Until(moment)):
	}
	return ctx.Err() == nil
}
