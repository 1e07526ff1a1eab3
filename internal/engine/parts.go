package engine

import (
	"context"
	"maps"
	"slices"
	"time"

	"skald/events"
	"skald/events/store"
	"skald/internal/datadir"
	"skald/projections"
)

// Dir returns the data directory.
func (e *Engine) Dir() *datadir.Dir { return e.dir }

// Store returns the event store, for reading and for its shelf. It is nil for a reader that started none.
func (e *Engine) Store() *store.Store { return e.store }

// Views returns the read models, for questions about all campaigns.
func (e *Engine) Views() *projections.Views { return e.views }

// Now reads the clock.
func (e *Engine) Now() time.Time { return e.options.Now() }

// Warn tells whoever runs Skald of damage.
func (e *Engine) Warn(text string) { e.options.Warn(text) }

// Head returns how far a campaign has come. It is zero for one that does not exist.
func (e *Engine) Head(id events.CampaignID) events.Head { return e.heads[id] }

// Campaigns lists the campaigns by id, damaged ones too.
func (e *Engine) Campaigns() []events.CampaignID {
	ids := slices.AppendSeq(slices.Collect(maps.Keys(e.heads)), maps.Keys(e.damage))
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Campaign returns a campaign's read models, unless it is damaged.
func (e *Engine) Campaign(ctx context.Context, id events.CampaignID) (*projections.Campaign, error) {
	if err := e.damage[id]; err != nil {
		return nil, err
	}
	return e.views.Campaign(ctx, id)
}

// ProbeKey is where on the shelf [Engine.Probe] writes.
const ProbeKey = "health"

// Probe fails unless both the data directory and the event store take a write. It needs no lock.
func (e *Engine) Probe(ctx context.Context) error {
	if err := e.dir.Probe(); err != nil {
		return err
	}
	err := e.store.Shelf().Put(ctx, ProbeKey, []byte("ok"))
	e.noteReplaced(err)
	return err
}
