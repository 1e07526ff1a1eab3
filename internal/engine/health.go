package engine

import (
	"context"
	"sync"

	"skald/internal/fault"
)

// condition is how far the engine can trust what it has open. The cure of each includes those of the ones before it.
type condition int

const (
	current  condition = iota // the read models hold every event
	behind                    // they may lack some: catch up
	doubted                   // the store may have damage that is not noted: read every chain
	unusable                  // the read models are broken or outdated: make them again
	closed                    // there is no cure
)

var errClosed = fault.New(fault.Unavailable, "Skald is stopping").Try("Try again once it runs.")

// health is the engine's condition. Any work may find it worse, and only a cure, which runs alone, makes it better.
type health struct {
	mu        sync.Mutex
	condition condition
}

func (h *health) now() condition {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.condition
}

func (h *health) fallTo(worse condition) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.condition = max(h.condition, worse)
}

func (h *health) riseTo(better condition) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.condition = min(h.condition, better)
}

// Doubt has every chain read for damage once the running work ends. If that work fails, it is run once more.
func (e *Engine) Doubt() { e.health.fallTo(doubted) }

// mend applies the cure for the engine's condition.
func (e *Engine) mend(ctx context.Context) error {
	if e.views != nil && e.views.Failure() != nil && e.health.now() < unusable {
		if err := e.views.Save(ctx); brokenViews(err) {
			e.health.fallTo(unusable)
		} else if err != nil {
			return err
		}
	}
	switch e.health.now() {
	case closed:
		return errClosed
	case current:
		return nil
	case behind, doubted:
		if err := e.catchUpAll(ctx); !brokenViews(err) {
			return err
		}
	case unusable:
	}
	return e.remakeViews(ctx)
}
