package engine

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/audit"
)

// through yields the commands that follow a head, and fails unless they pass through
// one that was kept outside the store: JetStream drops a damaged tail in silence.
func through(kept, head events.Head, commands audit.Commands) audit.Commands {
	replaced := func() error {
		return fmt.Errorf("%w: event %d is not the one that was stored", events.ErrDamaged, kept.Seq)
	}
	return func(yield func([]events.Event, error) bool) {
		head := head
		for batch, err := range commands {
			if slices.ContainsFunc(batch, func(e events.Event) bool { return e.Seq == kept.Seq && e.Hash != kept.Hash }) {
				batch, err = nil, replaced()
			}
			if !yield(batch, err) || err != nil {
				return
			}
			head = headOf(batch)
		}
		switch {
		case head.Seq < kept.Seq:
			yield(nil, fmt.Errorf("%w: the store ends at event %d of %d", events.ErrDamaged, head.Seq, kept.Seq))
		case head.Seq == kept.Seq && head != kept:
			yield(nil, replaced())
		}
	}
}

func headOf(batch []events.Event) events.Head { return batch[len(batch)-1].Head() }

// Walk reads a chain to its end, or to where it breaks, and returns how far it came.
func Walk(commands audit.Commands) (head events.Head, err error) {
	for batch, err := range commands {
		if err != nil {
			return head, err
		}
		head = headOf(batch)
	}
	return head, nil
}
