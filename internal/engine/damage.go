package engine

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"skald/events"
	"skald/events/store"
	"skald/internal/datadir"
	"skald/internal/fault"
	"skald/projections"
)

// BrokenChain is the damage of a campaign whose stored events cannot all be read.
type BrokenChain struct {
	Intact events.Head // how far they can
	Cause  error
	error
}

func (b BrokenChain) Unwrap() error { return b.error }

// viewsFailure is the damage of a campaign whose events are intact. Whoever meets it has the read models made again.
type viewsFailure struct{ cause error }

func (s viewsFailure) Error() string { return s.Unwrap().Error() }

func (s viewsFailure) Unwrap() error {
	return fault.New(fault.Damaged, "views.db is damaged: %v", s.cause).
		TryCommand(`Nothing is lost: "skald rebuild" makes it again from the events.`).
		TryOnPage("Nothing is lost. Tell whoever runs Skald: it needs a rebuild.")
}

// brokenViews reports whether an error may be cured by making the read models again.
func brokenViews(err error) bool {
	_, noted := errors.AsType[viewsFailure](err)
	return noted || fault.CodeOf(err) == fault.Internal && projections.Unreadable(err)
}

// Unsound reports whether an error is that of a chain that is broken, or written by a newer Skald.
func Unsound(err error) bool {
	return errors.Is(err, events.ErrDamaged) || errors.Is(err, events.ErrNewer)
}

// Witnessed returns how far each chain is known to have reached. The kept head
// may lag, or be gone, so the read models are a second witness.
func (e *Engine) Witnessed(ctx context.Context) (datadir.Heads, error) {
	heads, err := e.checkpoints(ctx)
	for id, kept := range e.heads {
		if kept.Seq >= heads[id].Seq {
			heads[id] = kept
		}
	}
	return heads, err
}

// examineAll reads every chain that the read models have part of. Catching up reads the others whole.
func (e *Engine) examineAll(ctx context.Context) error {
	checkpoints, err := e.checkpoints(ctx)
	if err != nil {
		return err
	}
	for id := range checkpoints {
		if err := e.examine(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// examine reads a whole chain, and notes any damage. An error means that it could not tell.
func (e *Engine) examine(ctx context.Context, id events.CampaignID) error {
	witnessed, err := e.Witnessed(ctx)
	if err != nil && !brokenViews(err) {
		return err
	}
	intact, err := Walk(through(witnessed[id], events.Head{}, e.store.Read(ctx, id, events.Head{})))
	if !Unsound(err) {
		return err
	}
	e.damage[id] = BrokenChain{intact, err, e.refusal(id, err)}
	// Readers must come to the store, and the next to open it must look again.
	return errors.Join(e.dir.MarkBehind(), e.dir.Unseal())
}

// diagnose finds out why a campaign could not be brought up to date.
func (e *Engine) diagnose(ctx context.Context, id events.CampaignID, failure error) error {
	if ctx.Err() == nil && !unwritable(failure) && !errors.Is(failure, store.ErrUnavailable) && !errors.Is(failure, store.ErrReplaced) {
		if err := e.examine(ctx, id); err != nil {
			failure = err
		} else if e.damage[id] == nil {
			e.damage[id] = viewsFailure{failure}
		}
	}
	if e.damage[id] != nil {
		return e.damage[id]
	}
	e.health.fallTo(behind)
	return failure
}

// Explain is for what a read of the store has found. Damage makes the engine look at every chain.
func (e *Engine) Explain(id events.CampaignID, err error) error {
	if !Unsound(err) {
		return err
	}
	e.health.fallTo(doubted)
	return e.refusal(id, err)
}

// Lost yields the campaigns whose chains are broken, by id.
func (e *Engine) Lost() iter.Seq2[events.CampaignID, BrokenChain] {
	return func(yield func(events.CampaignID, BrokenChain) bool) {
		for _, id := range slices.Sorted(maps.Keys(e.damage)) {
			if broken, ok := e.Broken(id); ok && !yield(id, broken) {
				return
			}
		}
	}
}

// losses is the refusals of all those campaigns, or nil.
func (e *Engine) losses() (all error) {
	for _, broken := range e.Lost() {
		all = errors.Join(all, broken)
	}
	return all
}

// Broken reports whether a campaign's chain is broken, and how.
func (e *Engine) Broken(id events.CampaignID) (BrokenChain, bool) {
	return errors.AsType[BrokenChain](e.damage[id])
}

// Damage says why a campaign cannot be used, or is nil.
func (e *Engine) Damage(id events.CampaignID) error { return e.damage[id] }

// LossWarning names the campaigns whose chains are broken. It is empty if there are none.
func (e *Engine) LossWarning() string {
	var ids []string
	for id := range e.Lost() {
		ids = append(ids, string(id))
	}
	if ids == nil {
		return ""
	}
	return fmt.Sprintf(`Beware: Skald cannot read every event of: %s. Any other campaign works as before. "skald verify" says more.`,
		strings.Join(ids, ", "))
}

func (e *Engine) warnOfLosses() {
	warning := e.LossWarning()
	if warning != e.warned && warning != "" {
		e.options.Warn(warning)
	}
	e.warned = warning
}
