package settle

import (
	"slices"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// waiver is a debt that was forgiven.
type waiver struct {
	entry events.LedgerPosted
	// causes are those whose entries made the debt.
	causes map[string]bool
	left   int // of its amount, not yet reversed
}

func sameAccount(a, b *events.LedgerPosted) bool {
	return state.HolderOf(a) == state.HolderOf(b) && a.Currency == b.Currency
}

func (r *run) readWaiver(entry *state.Entry) {
	j := &r.ledger.Journal
	if entry.Amount < 0 {
		undone := -entry.Amount
		for _, w := range r.waivers {
			if sameAccount(&w.entry, &entry.LedgerPosted) && w.entry.Game == entry.Game {
				part := min(undone, w.left)
				scoreboard.Set(j, &w.left, w.left-part)
				undone -= part
			}
		}
		return
	}
	w := &waiver{entry: entry.LedgerPosted, causes: map[string]bool{}, left: entry.Amount}
	for _, earlier := range slices.Backward(r.ledger.seen) {
		if !earlier.SameCommand(entry) {
			break
		}
		if byRule(earlier) && sameAccount(&earlier.LedgerPosted, &w.entry) {
			w.causes[causeOf(&earlier.LedgerPosted).key()] = true
		}
	}
	scoreboard.Append(j, &r.waivers, w)
}

// waiversUndone reverses each waiver by as much as some entries pay again of what made its debt.
func (r *run) waiversUndone(entries []events.LedgerPosted) (undone []events.LedgerPosted) {
	for _, w := range r.waivers {
		if w.left == 0 {
			continue
		}
		repaid, inAll := 0, 0
		for _, e := range slices.Concat(entries, undone) {
			if !sameAccount(&e, &w.entry) {
				continue
			}
			if w.causes[causeOf(&e).key()] && e.Kind != events.WaiverEntry {
				repaid += e.Amount
			}
			inAll += e.Amount
		}
		// What has gone to reverse one waiver cannot reverse another.
		if amount := min(w.left, repaid, inAll); amount > 0 {
			reversal := w.entry
			reversal.Amount, reversal.Reason = -amount, "A waiver was reversed, since what it forgave is paid again"
			undone = append(undone, reversal)
		}
	}
	return undone
}
