package web

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"skald/campaign"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/view"
)

// preview is what a command would do, and the button that has it do just that.
type preview struct {
	view.Rehearsal
	Commit string
	// Stale is set if it takes the place of one that had been overtaken.
	Stale bool
}

// Game is the game as it is and as it would be, if the command rules on one.
func (p preview) Game() *knockOn { return knockOnOf(p.Rehearsal) }

// Warnings words them for a page.
func (p preview) Warnings() (list []string) {
	for _, warning := range p.Rehearsal.Warnings {
		list = append(list, advise(warning))
	}
	return list
}

// expecting reads the token of the preview whose button was pressed, if one was.
func (v *visit) expecting() campaign.Expecting { return campaign.Expecting{Expect: v.field("expect")} }

// previewFirst answers a form with a preview, and once that has been accepted commits it. A stale one is shown afresh.
func (v *visit) previewFirst(label string, rehearse func() view.Rehearsal, commit func() error) error {
	stale := false
	if v.ticked("expect") {
		err := commit()
		stale = fault.CodeOf(err) == fault.Stale
		if !stale {
			return err
		}
		v.err = nil
	}
	return v.within("preview", preview{rehearse(), label, stale})
}

// move is what changes in a player's row of the standings.
type move struct {
	Player  string
	Changes []string
}

func movesOf(s view.Settled) (moves []move) {
	was := map[string]view.Standing{}
	for _, row := range s.StandingsBefore {
		was[row.Player] = row
	}
	for _, after := range s.StandingsAfter {
		if changes := rowChanges(was[after.Player], after); changes != nil {
			moves = append(moves, move{after.Player, changes})
		}
	}
	return moves
}

func rowChanges(before, after view.Standing) (changes []string) {
	tell := func(what, was, is string) {
		if was != is {
			changes = append(changes, fmt.Sprintf("%s %s → %s", what, was, is))
		}
	}
	record := func(row view.Standing) string { return fmt.Sprintf("%d–%d–%d", row.Wins, row.Draws, row.Losses) }
	tell("Rank", strconv.Itoa(before.Rank), strconv.Itoa(after.Rank))
	currencies := slices.AppendSeq(slices.Collect(maps.Keys(before.Balances)), maps.Keys(after.Balances))
	slices.Sort(currencies)
	for _, currency := range slices.Compact(currencies) {
		tell(plan.CurrencyName(currency), strconv.Itoa(before.Balances[currency]), strconv.Itoa(after.Balances[currency]))
	}
	tell("W–D–L", record(before), record(after))
	return changes
}
