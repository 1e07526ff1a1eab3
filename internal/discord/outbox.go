package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/wholefile"
)

// Outbox is a campaign's webhook, and the messages that wait for it. It is a
// file that only its owner can read, with a lock of its own, so that sending
// never holds the data directory.
type Outbox struct {
	Campaign events.CampaignID
	path     string
}

// hook is what an outbox's file holds.
type hook struct {
	URL      string      `json:"url"`
	Told     events.Head `json:"told"` // the last event whose news was queued
	Waiting  []string    `json:"waiting,omitempty"`
	Sent     int         `json:"sent"`
	Failures int         `json:"failures,omitempty"` // in a row
	// Allowed is when the server lets the next request come, and Retry when one is worth trying.
	Allowed time.Time `json:"allowed,omitzero"`
	Retry   time.Time `json:"retry,omitzero"`
	Problem string    `json:"problem,omitempty"`
	Stopped bool      `json:"stopped,omitempty"`
	// Forum is set once the server has asked for a thread, and Thread is the one that Skald then began.
	Forum  bool   `json:"forum,omitempty"`
	Thread string `json:"thread,omitempty"`
}

// Status is how a webhook is doing. It never holds the address.
type Status struct {
	Set     bool   `json:"set"`
	Host    string `json:"host,omitempty"`
	Sent    int    `json:"sent"`
	Waiting int    `json:"waiting"`
	Problem string `json:"problem,omitempty" doc:"Why the last message did not arrive."`
	Stopped bool   `json:"stopped" doc:"The server has revoked the webhook, so nothing is sent until another is set."`
}

// OutboxOf returns a campaign's outbox in a folder, whether or not it has a webhook.
func OutboxOf(folder string, id events.CampaignID) Outbox {
	return Outbox{id, filepath.Join(folder, string(id)+".json")}
}

// Outboxes lists those that have a webhook.
func Outboxes(folder string) (all []Outbox) {
	entries, _ := os.ReadDir(folder) // it is missing until a webhook is set
	for _, entry := range entries {
		if id, isHook := strings.CutSuffix(entry.Name(), ".json"); isHook {
			all = append(all, OutboxOf(folder, events.CampaignID(id)))
		}
	}
	return all
}

// Set sends the news that follows a head to an address, after a greeting. What waited for an earlier address goes there too.
func (o Outbox) Set(address string, head events.Head, greeting []string) error {
	if err := os.MkdirAll(filepath.Dir(o.path), 0o700); err != nil {
		return err
	}
	return o.locked(func() error {
		old, _ := o.load() // setting it afresh is the cure for a file that cannot be read
		if old.Waiting != nil {
			greeting = old.Waiting
		}
		return o.save(hook{URL: address, Told: head, Waiting: greeting})
	})
}

// Remove forgets the webhook, and whatever waits for it.
func (o Outbox) Remove() error {
	if _, err := os.Stat(o.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return o.locked(func() error { return os.Remove(o.path) })
}

// Status says how the webhook is doing.
func (o Outbox) Status() (Status, error) {
	h, err := o.read()
	status := Status{Set: h.URL != "", Sent: h.Sent, Waiting: len(h.Waiting), Problem: h.Problem, Stopped: h.Stopped}
	if u, err := url.Parse(h.URL); err == nil {
		status.Host = u.Host
	}
	return status, err
}

// Queue adds the messages that tell of what has happened up to a head, since the last head.
func (o Outbox) Queue(head events.Head, news func(since events.Head) ([]string, error)) error {
	if h, err := o.read(); err != nil || h.Told == head {
		return err
	}
	return o.change(func(h *hook) error {
		// A campaign that was restored to an earlier day has no news yet.
		if h.Told.Seq < head.Seq && !h.Stopped {
			messages, err := news(h.Told)
			if err != nil {
				return err
			}
			h.Waiting = append(h.Waiting, messages...)
		}
		h.Told = head
		return nil
	})
}

// change does nothing where there is no webhook.
func (o Outbox) change(do func(*hook) error) error {
	return o.locked(func() error {
		h, err := o.load()
		if err != nil || h.URL == "" {
			return err
		}
		if err := do(&h); err != nil {
			return err
		}
		return o.save(h)
	})
}

func (o Outbox) locked(do func() error) error {
	lock := flock.New(o.path + ".lock")
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("lock the webhook's file: %w", err)
	}
	return errors.Join(do(), lock.Unlock())
}

// read takes the lock too, since Windows will not replace a file that is open.
func (o Outbox) read() (h hook, err error) {
	if _, err := os.Stat(o.path); errors.Is(err, fs.ErrNotExist) {
		return h, nil
	}
	err = o.locked(func() error {
		h, err = o.load()
		return err
	})
	return h, err
}

func (o Outbox) load() (h hook, err error) {
	data, err := os.ReadFile(o.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return h, nil
	case err == nil && json.Unmarshal(data, &h) != nil:
		return hook{}, fault.New(fault.Damaged, "the webhook's file cannot be read").
			TryCommand(`Give its address again, with "skald discord webhook set".`).
			TryOnPage("Give its address again.")
	}
	return h, err
}

func (o Outbox) save(h hook) error {
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return wholefile.Write(o.path, 0o600, wholefile.Bytes(data))
}
