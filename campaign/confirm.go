package campaign

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/fault"
)

// Confirm makes a finished game count, and pays its rewards.
type Confirm struct {
	Game events.GameID `json:"game"`
	// Seen, if set, is the digest that [Pending] gave, so that nobody vouches for a result that they have not seen.
	Seen events.Hash `json:"seen,omitempty"`
}

func (c Confirm) decide(d *decider) error {
	if err := d.load(c.Game); err != nil {
		return err
	}
	if err := cmp.Or(d.checkPlaysIn(d.game), checkUndisputed(d.game)); err != nil {
		return err
	}
	b, by := &d.game.history.Board, d.actor()
	switch {
	case d.game.Confirmed:
		return fault.New(fault.Duplicate, "game %s is confirmed already", d.Game).Try("There is nothing more to do.")
	case b.Outcome == nil:
		return fault.New(fault.Impossible, "game %s is not finished", d.Game).Try(`Record "end-game" or a "result" line first.`)
	case c.Seen != "" && c.Seen != b.Digest:
		return fault.New(fault.Stale, "game %s has changed since you looked", d.Game).Try("Look at it again first.")
	case !by.Organiser && d.game.recordedBySideOf(by.Player):
		return fault.New(fault.Forbidden, "%s recorded this result", d.Name(d.game.LastBy.Player)).Try("It waits for an opponent, or for the organiser.")
	}
	return d.confirm()
}

func (d *decider) confirm() error {
	if err := d.emit(events.GameConfirmed{Game: d.Game, Revision: d.game.Revision}); err != nil {
		return err
	}
	return d.pay()
}

// pay makes the ledger agree with the game's result: it reverses what the game
// paid and no longer pays, and posts what is new.
func (d *decider) pay() error {
	var due, reversals []events.LedgerPosted
	if b := &d.game.history.Board; !d.game.Void {
		for _, player := range b.Players() {
			for _, reward := range d.game.rewards(b, player) {
				due = append(due, events.LedgerPosted{Player: player, Kind: events.RewardEntry, Reward: reward, Game: d.Game})
			}
		}
	}
	for _, paid := range d.game.Paid {
		if i := slices.IndexFunc(due, func(e events.LedgerPosted) bool { return e.Player == paid.Player && e.Reward == paid.Reward }); i >= 0 {
			due = slices.Delete(due, i, i+1)
		} else {
			reversals = append(reversals, reversalOf(paid))
		}
	}
	for _, entry := range slices.Concat(reversals, due) {
		if err := d.emit(entry); err != nil {
			return err
		}
	}
	return nil
}

func reversalOf(paid events.LedgerPosted) events.LedgerPosted {
	paid.Kind, paid.Amount = events.ReversalEntry, -paid.Amount
	return paid
}
