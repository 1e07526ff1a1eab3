package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"skald/events"
	"skald/events/store"
	"skald/internal/datadir"
	"skald/internal/fault"
	"skald/projections"
)

func unwritable(err error) bool { return datadir.Unwritable(err) || projections.Unwritable(err) }

func (e *Engine) refusal(id events.CampaignID, err error) error {
	refusal := fault.New(fault.Damaged, "campaign %s: %v", id, err)
	if errors.Is(err, events.ErrNewer) {
		return refusal.Try("Use that version, or a later one.")
	}
	return refusal.Try("Skald will not write over the gap.").
		TryCommand("%s", e.howToRestore()).
		TryCommand(`"skald campaign export" still writes what is intact.`).
		TryOnPage("Tell whoever runs Skald: it needs restoring from a backup.")
}

func (e *Engine) howToRestore() string {
	if latest := e.options.LatestBackup(); latest != "" {
		return fmt.Sprintf(`Mend it with "skald restore %s".`, latest)
	}
	return `Mend it with "skald restore" and your latest backup. If you have none, "skald backup" makes one of what is left.`
}

// inWords words what the machine did wrong as a refusal that may be tried again.
func (e *Engine) inWords(err error) error {
	if fault.CodeOf(err) == fault.Internal && unwritable(err) {
		return errDisk(err, e.options.Data)
	}
	switch {
	case errors.Is(err, store.ErrFull):
		return fault.New(fault.Unavailable, "%v, so nothing was recorded", store.ErrFull).
			TryCommand("Raise max_file_store on its servers, or the account's limit, or make room there.").
			TryOnPage("Tell whoever runs Skald.")
	case errors.Is(err, store.ErrReplaced):
		return fault.New(fault.Unavailable, "%v", store.ErrReplaced).
			Try("Stop the program that syncs the data directory, and try again.")
	}
	return unavailable(err)
}

func errDisk(err error, data string) error {
	cause, _, _ := strings.Cut(err.Error(), "\n") // whatever was tried after it failed too
	return fault.New(fault.Unavailable, "Skald cannot write to the disk (%s)", cause).
		TryCommand("If it is full, make room and go on. If it is read-only, copy %s to another, and use that with --data.", data).
		TryOnPage("If it is full, make room and go on.")
}

func (e *Engine) errNoStore(err error) error {
	if e.Clustered() || errors.Is(err, context.Canceled) {
		return err
	}
	// NATS tells in its own words, and not always in so many, that it cannot write.
	if refused := errors.Join(e.dir.Probe(), err); unwritable(refused) {
		return refused
	}
	return fault.New(fault.Damaged, "%v", err).
		TryCommand(`Keep that folder as it is, and "skald restore" a backup into a new one, with --data.`).
		TryOnPage("Tell whoever runs Skald: it needs restoring from a backup.")
}

// unavailable words a cluster's silence as a refusal that may be tried again.
func unavailable(err error) error {
	if errors.Is(err, store.ErrUnavailable) {
		return fault.New(fault.Unavailable, "%v", store.ErrUnavailable).
			TryCommand("Try again in a moment. A command may have been stored, so look first, unless it had an --id.").
			TryOnPage("Try again in a moment.")
	}
	return err
}
