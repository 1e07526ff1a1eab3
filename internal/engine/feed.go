package engine

import (
	"context"
	"iter"
	"slices"
	"sync"

	"skald/events"
)

// remembered is how many of a campaign's latest events its watchers share in memory.
const remembered = 512

// Feed returns the feed of a campaign that is at some head. It can be used with the engine unlocked.
func (e *Engine) Feed(id events.CampaignID, head events.Head) *Feed {
	known, _ := e.feeds.LoadOrStore(id, &Feed{engine: e, id: id, shown: head.Seq, read: head, changed: make(chan struct{}), ended: make(chan struct{})})
	f, _ := known.(*Feed)
	return f
}

// announce wakes the watchers of each campaign that has moved on.
func (e *Engine) announce() {
	for _, known := range e.feeds.Range {
		if f, ok := known.(*Feed); ok {
			f.show(e.heads[f.id].Seq)
		}
	}
}

// endFeeds is for a store that has been replaced, in which the same numbers may be other events.
func (e *Engine) endFeeds() {
	for id, known := range e.feeds.Range {
		if f, ok := known.(*Feed); ok {
			e.feeds.Delete(id)
			close(f.ended)
		}
	}
}

// Feed is what a campaign's watchers share, so that the store is read once for them all.
type Feed struct {
	engine *Engine
	id     events.CampaignID
	ended  chan struct{}

	mu      sync.Mutex
	shown   uint64 // the last event that the read models show
	changed chan struct{}

	reading sync.Mutex
	read    events.Head
	recent  []events.Event // they end at read
}

// State returns the last event that the read models show, and a channel that closes when they show more.
func (f *Feed) State() (shown uint64, changed <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.shown, f.changed
}

// Ended closes when a restore has replaced the store, and watchers must begin afresh.
func (f *Feed) Ended() <-chan struct{} { return f.ended }

func (f *Feed) show(seq uint64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if seq > f.shown {
		close(f.changed)
		f.shown, f.changed = seq, make(chan struct{})
	}
}

// Between yields the events after one number, up to another.
func (f *Feed) Between(ctx context.Context, after, upTo uint64) iter.Seq2[[]events.Event, error] {
	return func(yield func([]events.Event, error) bool) {
		recent, err := f.refill(ctx, upTo)
		if err != nil || len(recent) > 0 && recent[0].Seq <= after+1 {
			yield(within(recent, after, upTo), unavailable(err))
			return
		}
		from, err := f.engine.store.HeadNear(ctx, f.id, after)
		if err != nil {
			yield(nil, unavailable(err))
			return
		}
		for batch, err := range f.engine.store.Read(ctx, f.id, from) {
			if err != nil {
				yield(nil, unavailable(err))
				return
			}
			if wanted := within(batch, after, upTo); len(wanted) > 0 && !yield(wanted, nil) || batch[len(batch)-1].Seq >= upTo {
				return
			}
		}
	}
}

func (f *Feed) refill(ctx context.Context, upTo uint64) ([]events.Event, error) {
	f.reading.Lock()
	defer f.reading.Unlock()
	if f.read.Seq >= upTo {
		return f.recent, nil
	}
	for batch, err := range f.engine.store.Read(ctx, f.id, f.read) {
		if err != nil {
			return nil, err
		}
		f.recent = append(f.recent, batch...)
		f.read = batch[len(batch)-1].Head()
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
