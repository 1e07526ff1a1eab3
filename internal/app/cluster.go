package app

import (
	"context"
	"crypto/ed25519"
	"errors"
	"iter"
	"time"

	"skald/events"
	"skald/events/store"
	"skald/internal/fault"
)

// following is how soon the watchers of one Skald hear of what another has stored.
const following = 100 * time.Millisecond

// signingKeyName is the key, on the store's shelf, of the seed with which every Skald of a cluster signs.
const signingKeyName = "signing-key"

func (a *App) clustered() bool { return a.options.NATS.URL != "" }

func (a *App) openStore(ctx context.Context) (*store.Store, error) {
	if a.clustered() {
		return store.Connect(ctx, a.options.NATS)
	}
	return store.Open(ctx, a.dir.Events())
}

// refresh applies all that other Skalds had stored when it was called, so that a
// player who is sent to this one sees their own last action. The App must be unlocked.
func (a *App) refresh(ctx context.Context) error {
	if !a.clustered() {
		return nil
	}
	progress, err := a.store.Progress(ctx)
	if err != nil {
		return err
	}
	for id, reached := range progress {
		if err := a.reach(context.WithoutCancel(ctx), id, reached); err != nil {
			return err
		}
	}
	return nil
}

func (a *App) reach(ctx context.Context, id events.CampaignID, progress uint64) error {
	behind := func() bool {
		seen, _ := a.progress.Load(id)
		reached, _ := seen.(uint64)
		return reached < progress
	}
	if !behind() {
		return nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if !behind() {
		return nil
	}
	defer a.announce()
	defer a.queueNews(ctx)
	// Damage is the campaign's own, and is reported to whoever asks for that campaign.
	if err := a.catchUp(ctx, id); err != nil && fault.CodeOf(err) != fault.Damaged {
		return err
	}
	a.progress.Store(id, progress)
	return nil
}

// chain reads a campaign from its first event. In a cluster it stops where the
// read models do, since other Skalds go on appending.
func (a *App) chain(ctx context.Context, id events.CampaignID) iter.Seq2[[]events.Event, error] {
	end, bounded := a.heads[id].Seq, a.clustered() && a.damage[id] == nil
	return func(yield func([]events.Event, error) bool) {
		for batch, err := range a.store.Read(ctx, id, events.Head{}) {
			if bounded && err == nil && batch[0].Seq > end || !yield(batch, err) {
				return
			}
		}
	}
}

// signingKey returns the directory's key or, in a cluster, that of the first Skald to sign there.
func (a *App) signingKey() (ed25519.PrivateKey, error) {
	own, err := a.dir.SigningKey()
	if err != nil || !a.clustered() {
		return own, err
	}
	seed, err := a.store.Shelf().Keep(context.Background(), signingKeyName, own.Seed())
	if err != nil {
		return nil, err
	}
	if len(seed) != ed25519.SeedSize {
		return nil, fault.New(fault.Damaged, "the cluster's signing key is no Ed25519 key").Try("Restore it from a backup.")
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

// unavailable words a cluster's silence as a refusal that may be tried again.
func unavailable(err error) error {
	if errors.Is(err, store.ErrUnavailable) {
		return fault.New(fault.Unavailable, "%v", store.ErrUnavailable).
			TryCommand("Try again in a moment. A command may have been stored, so look first, unless it had an --id.").TryOnPage("Try again in a moment.")
	}
	return err
}
