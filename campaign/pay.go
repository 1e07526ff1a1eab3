package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/state"
)

// Pay makes the ledger agree with the game's result: it reverses what the game
// paid and no longer pays, and posts what is new.
func (d *Draft) Pay() error {
	var due, reversals []events.LedgerPosted
	if b := &d.Game.History.Board; !d.Game.Void {
		for _, player := range b.Players() {
			for _, reward := range d.Game.Rewards(b, player) {
				due = append(due, events.LedgerPosted{Player: player, Kind: events.RewardEntry, Reward: reward, Game: d.GameID})
			}
		}
	}
	for _, paid := range d.Game.Paid {
		if i := slices.IndexFunc(due, func(e events.LedgerPosted) bool { return e.Player == paid.Player && e.Reward == paid.Reward }); i >= 0 {
			due = slices.Delete(due, i, i+1)
		} else {
			reversals = append(reversals, state.ReversalOf(paid))
		}
	}
	for _, entry := range slices.Concat(reversals, due) {
		if err := d.Emit(entry); err != nil {
			return err
		}
	}
	return nil
}

// PayOut posts a purse for each of some players or, with a sign of -1, takes it back.
func (d *Draft) PayOut(players []events.PlayerID, purse *plan.Purse, sign int, reason events.Text, r *state.Round) error {
	var entries []events.Payload
	for _, player := range players {
		for _, reward := range purse.Rewards(reason) {
			reward.Amount *= sign
			entries = append(entries, events.LedgerPosted{Player: player, Kind: events.RewardEntry, Reward: reward, Round: r.Round})
		}
	}
	return d.Emit(entries...)
}
