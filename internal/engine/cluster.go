package engine

import (
	"context"
	"crypto/ed25519"
	"iter"

	"skald/events"
	"skald/events/store"
	"skald/internal/fault"
)

// SigningKeyName is the key, on the store's shelf, of the seed with which every Skald of a cluster signs.
const SigningKeyName = "signing-key"

// Clustered reports whether the store is one that other Skalds may share.
func (e *Engine) Clustered() bool { return e.options.NATS.URL != "" }

func (e *Engine) openStore(ctx context.Context) (*store.Store, error) {
	if e.Clustered() {
		return store.Connect(ctx, e.options.NATS)
	}
	return store.Open(ctx, e.dir.Events())
}

// Refresh applies all that other Skalds had stored when it was called, so that a
// player who is sent to this one sees their own last action. The engine must be unlocked.
func (e *Engine) Refresh(ctx context.Context) error {
	if !e.Clustered() {
		return nil
	}
	progress, err := e.store.Progress(ctx)
	if err != nil {
		return err
	}
	for id, reached := range progress {
		if err := e.reach(ctx, id, reached); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) reach(ctx context.Context, id events.CampaignID, progress uint64) error {
	behind := func() bool {
		seen, _ := e.progress.Load(id)
		reached, _ := seen.(uint64)
		return reached < progress
	}
	if !behind() {
		return nil
	}
	return e.alone(ctx, func(ctx context.Context) error {
		if !behind() || e.health.now() == closed {
			return nil
		}
		defer e.options.Changed(ctx)
		// Damage is the campaign's own, and is reported to whoever asks for that campaign.
		if err := e.catchUp(ctx, id); err != nil && fault.CodeOf(err) != fault.Damaged {
			return err
		}
		e.progress.Store(id, progress)
		return nil
	})
}

// Chain reads a campaign from its first event. In a cluster it stops where the
// read models do, since other Skalds go on appending.
func (e *Engine) Chain(ctx context.Context, id events.CampaignID) iter.Seq2[[]events.Event, error] {
	end, bounded := e.heads[id].Seq, e.Clustered() && e.damage[id] == nil
	return func(yield func([]events.Event, error) bool) {
		for batch, err := range e.store.Read(ctx, id, events.Head{}) {
			if bounded && err == nil && batch[0].Seq > end || !yield(batch, err) {
				return
			}
		}
	}
}

// SigningKey returns the directory's key or, in a cluster, that of the first Skald to sign there.
func (e *Engine) SigningKey() (ed25519.PrivateKey, error) {
	own, err := e.dir.SigningKey()
	if err != nil || !e.Clustered() {
		return own, err
	}
	seed, err := e.store.Shelf().Keep(context.Background(), SigningKeyName, own.Seed())
	if err != nil {
		return nil, err
	}
	if len(seed) != ed25519.SeedSize {
		return nil, fault.New(fault.Damaged, "the cluster's signing key is no Ed25519 key").Try("Restore it from a backup.")
	}
	return ed25519.NewKeyFromSeed(seed), nil
}
