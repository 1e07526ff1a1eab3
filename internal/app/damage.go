package app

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
	"skald/internal/backup"
	"skald/internal/datadir"
	"skald/internal/fault"
	"skald/projections"
)

// brokenChain is the damage of a campaign whose stored events cannot all be read.
type brokenChain struct {
	intact events.Head // how far they can
	cause  error
	error
}

func (b brokenChain) Unwrap() error { return b.error }

// spoiltViews is the damage of a campaign whose events are intact. Whoever meets it has the read models made again.
type spoiltViews struct{ cause error }

func (s spoiltViews) Error() string { return s.Unwrap().Error() }

func (s spoiltViews) Unwrap() error {
	return fault.New(fault.Damaged, "views.db is damaged: %v", s.cause).TryCommand(`Nothing is lost: "skald rebuild" makes it again from the events.`).TryOnPage("Nothing is lost. Tell whoever runs Skald: it needs a rebuild.")
}

// spoilt reports whether an error may be cured by making the read models again.
func spoilt(err error) bool {
	_, noted := errors.AsType[spoiltViews](err)
	return noted || fault.CodeOf(err) == fault.Internal && projections.Unreadable(err)
}

func unwritable(err error) bool { return datadir.Unwritable(err) || projections.Unwritable(err) }

func unsound(err error) bool {
	return errors.Is(err, events.ErrDamaged) || errors.Is(err, events.ErrNewer)
}

// witnessed returns how far each chain is known to have reached. The kept head
// may lag, or be gone, so the read models are a second witness.
func (a *App) witnessed(ctx context.Context) (datadir.Heads, error) {
	heads, err := a.checkpoints(ctx)
	for id, kept := range a.heads {
		if kept.Seq >= heads[id].Seq {
			heads[id] = kept
		}
	}
	return heads, err
}

// examineAll reads every chain that the read models have part of. Catching up reads the others whole.
func (a *App) examineAll(ctx context.Context) error {
	checkpoints, err := a.checkpoints(ctx)
	for id := range checkpoints {
		if err == nil {
			err = a.examine(ctx, id)
		}
	}
	return err
}

// examine reads a whole chain, and notes any damage. An error means that it could not tell.
func (a *App) examine(ctx context.Context, id events.CampaignID) error {
	witnessed, err := a.witnessed(ctx)
	if err != nil && !spoilt(err) {
		return err
	}
	intact, err := walk(through(witnessed[id], events.Head{}, a.store.Read(ctx, id, events.Head{})))
	if !unsound(err) {
		return err
	}
	a.damage[id] = brokenChain{intact, err, a.refusal(id, err)}
	// Readers must come to the store, and the next to open it must look again.
	return errors.Join(a.markBehind(), a.dir.Unseal())
}

// diagnose finds out why a campaign could not be brought up to date.
func (a *App) diagnose(ctx context.Context, id events.CampaignID, failure error) error {
	if ctx.Err() == nil && !unwritable(failure) && !errors.Is(failure, store.ErrUnavailable) {
		if err := a.examine(ctx, id); err != nil {
			failure = err
		} else if a.damage[id] == nil {
			a.damage[id] = spoiltViews{failure}
		}
	}
	if a.damage[id] != nil {
		return a.damage[id]
	}
	a.behind = true
	return failure
}

// explain is for what a read of the store has found. Damage makes the App look at every chain.
func (a *App) explain(id events.CampaignID, err error) error {
	if !unsound(err) {
		return err
	}
	a.doubted.Store(true)
	return a.refusal(id, err)
}

func (a *App) refusal(id events.CampaignID, err error) error {
	refusal := fault.New(fault.Damaged, "campaign %s: %v", id, err)
	if errors.Is(err, events.ErrNewer) {
		return refusal.Try("Use that version, or a later one.")
	}
	return refusal.Try("Skald will not write over the gap.").TryCommand("%s", a.howToRestore()).
		TryCommand(`"skald campaign export" still writes what is intact.`).TryOnPage("Tell whoever runs Skald: it needs restoring from a backup.")
}

func (a *App) howToRestore() string {
	if latest := backup.Folder(a.options.Backups).Latest(true); latest != "" && a.options.Backups != "" {
		return fmt.Sprintf(`Mend it with "skald restore %s".`, latest)
	}
	return `Mend it with "skald restore" and your latest backup. If you have none, "skald backup" makes one of what is left.`
}

// lost yields the campaigns whose chains are broken, by id.
func (a *App) lost() iter.Seq2[events.CampaignID, brokenChain] {
	return func(yield func(events.CampaignID, brokenChain) bool) {
		for _, id := range slices.Sorted(maps.Keys(a.damage)) {
			if broken, ok := errors.AsType[brokenChain](a.damage[id]); ok && !yield(id, broken) {
				return
			}
		}
	}
}

// losses is the refusals of all those campaigns, or nil.
func (a *App) losses() (all error) {
	for _, broken := range a.lost() {
		all = errors.Join(all, broken)
	}
	return all
}

// tell names every campaign that has stopped, whenever there are more of them.
func (a *App) tell() {
	var ids []string
	for id := range a.lost() {
		ids = append(ids, string(id))
	}
	if len(ids) > a.told {
		a.options.Warn(fmt.Sprintf(`Beware: Skald cannot read every event of: %s. Any other campaign works as before. "skald verify" says more.`, strings.Join(ids, ", ")))
	}
	a.told = len(ids)
}

// inWords words what the machine did wrong as a refusal that may be tried again.
func (a *App) inWords(err error) error {
	if fault.CodeOf(err) == fault.Internal && unwritable(err) {
		return errDisk(err, a.options.Data)
	}
	return unavailable(err)
}

func errDisk(err error, data string) error {
	cause, _, _ := strings.Cut(err.Error(), "\n") // whatever was tried after it failed too
	return fault.New(fault.Unavailable, "Skald cannot write to the disk (%s)", cause).
		TryCommand("If it is full, make room and go on. If it is read-only, copy %s to another, and use that with --data.", data).TryOnPage("If it is full, make room and go on.")
}

func (a *App) errNoStore(err error) error {
	if a.clustered() || errors.Is(err, context.Canceled) {
		return err
	}
	// NATS tells in its own words, and not always in so many, that it cannot write.
	if refused := errors.Join(a.dir.Probe(), err); unwritable(refused) {
		return refused
	}
	return fault.New(fault.Damaged, "%v", err).TryCommand(`Keep that folder as it is, and "skald restore" a backup into a new one, with --data.`).TryOnPage("Tell whoever runs Skald: it needs restoring from a backup.")
}
