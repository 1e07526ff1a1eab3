package app

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"skald/events"
	"skald/projections"
)

const (
	// pulse is how long a watcher goes without a word.
	pulse = 15 * time.Second
	// remembered is how many of a campaign's latest events its watchers share in memory.
	remembered = 512
)

// ShowHead gives the number from which to [App.Watch].
var ShowHead = query("show-head", "See the head of the campaign's chain", "GET /campaigns/{campaign}/head", Spectator,
	func(c *projections.Campaign, _ None) (events.Head, error) { return c.Head(), nil })

// Watch yields the campaign's events that follow a number, each once the read
// models show it, until the context ends or the caller loses the right. It yields
// an empty batch at once, and again whenever it has been quiet for long. A number
// beyond the head means the head. A slow watcher holds nobody up.
func (a *App) Watch(ctx context.Context, caller Caller, after uint64) iter.Seq2[[]events.Event, error] {
	return func(yield func([]events.Event, error) bool) {
		if err := a.watch(ctx, caller, after, func(batch []events.Event) bool { return yield(batch, nil) }); err != nil && ctx.Err() == nil {
			yield(nil, unavailable(err))
		}
	}
}

func (a *App) watch(ctx context.Context, caller Caller, after uint64, yield func([]events.Event) bool) error {
	if err := a.refresh(ctx); err != nil {
		return err
	}
	checked := a.narrowed.Load()
	f, err := a.feedFor(ctx, caller)
	if err != nil {
		return err
	}
	shown, _ := f.state()
	after = min(after, shown)
	quiet := time.NewTicker(pulse)
	defer quiet.Stop()
	for more := yield(nil); more; {
		shown, changed := f.state()
		if now := a.narrowed.Load(); now != checked {
			if _, err := a.feedFor(ctx, caller); err != nil {
				return err
			}
			checked = now
		}
		if after < shown {
			for batch, err := range f.between(ctx, a, after, shown) {
				if err != nil || !yield(batch) {
					return err
				}
			}
			after = shown
		}
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
		case <-quiet.C:
			if _, err := a.feedFor(ctx, caller); err != nil {
				return err
			}
			more = yield(nil)
		}
	}
	return nil
}

// feedFor checks that the caller may watch.
func (a *App) feedFor(ctx context.Context, caller Caller) (*feed, error) {
	a.mu.RLock()
	defer a.mu.RUnlock()
	if caller.pass != "" {
		if _, err := a.holder(ctx, caller.pass); err != nil {
			return nil, err
		}
	}
	caller, err := a.admit(ctx, ShowHead.Operation, caller)
	if err != nil {
		return nil, err
	}
	return read(ctx, a, caller, func(c *projections.Campaign) (*feed, error) {
		id, head := c.State().ID, c.Head()
		known, _ := a.feeds.LoadOrStore(id, &feed{id: id, shown: head.Seq, read: head, changed: make(chan struct{})})
		f, _ := known.(*feed)
		return f, nil
	})
}

// announce wakes the watchers of each campaign that has moved on.
func (a *App) announce() {
	for _, known := range a.feeds.Range {
		if f, ok := known.(*feed); ok {
			f.show(a.heads[f.id].Seq)
		}
	}
}

// feed is what a campaign's watchers share, so that the store is read once for them all.
type feed struct {
	id events.CampaignID

	mu      sync.Mutex
	shown   uint64 // the last event that the read models show
	changed chan struct{}

	reading sync.Mutex
	read    events.Head
	recent  []events.Event // they end at read
}

func (f *feed) state() (shown uint64, changed <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.shown, f.changed
}

func (f *feed) show(seq uint64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if seq > f.shown {
		close(f.changed)
		f.shown, f.changed = seq, make(chan struct{})
	}
}

// between yields the events after one number, up to another.
func (f *feed) between(ctx context.Context, a *App, after, upTo uint64) iter.Seq2[[]events.Event, error] {
	return func(yield func([]events.Event, error) bool) {
		recent, err := f.refill(ctx, a, upTo)
		if err != nil || len(recent) > 0 && recent[0].Seq <= after+1 {
			yield(within(recent, after, upTo), err)
			return
		}
		from, err := a.store.HeadNear(ctx, f.id, after)
		if err != nil {
			yield(nil, err)
			return
		}
		for batch, err := range a.store.Read(ctx, f.id, from) {
			if err != nil {
				yield(nil, err)
				return
			}
			if wanted := within(batch, after, upTo); len(wanted) > 0 && !yield(wanted, nil) || batch[len(batch)-1].Seq >= upTo {
				return
			}
		}
	}
}

func (f *feed) refill(ctx context.Context, a *App, upTo uint64) ([]events.Event, error) {
	f.reading.Lock()
	defer f.reading.Unlock()
	if f.read.Seq >= upTo {
		return f.recent, nil
	}
	for batch, err := range a.store.Read(ctx, f.id, f.read) {
		if err != nil {
			return nil, err
		}
		f.recent, f.read = append(f.recent, batch...), batch[len(batch)-1].Head()
		f.recent = f.recent[max(0, len(f.recent)-remembered):]
	}
	return f.recent, nil
}

func within(run []events.Event, after, upTo uint64) []events.Event {
	if len(run) == 0 {
		return nil
	}
	index := func(seq uint64) uint64 { return min(max(seq+1, run[0].Seq)-run[0].Seq, uint64(len(run))) }
	return slices.Clip(run[index(after):index(upTo)])
}
