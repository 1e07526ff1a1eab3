// Package ledger makes the entries that people choose: awards, spending and items.
package ledger

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
)

const largestAmount = 1_000_000

// Posting is an entry that someone makes by hand.
type Posting struct {
	Player   string `json:"player"`
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Reason   string `json:"reason"`
}

// Award gives a player some of a currency or, with an amount below zero, takes it away.
type Award Posting

// Spend takes from a player's balance, and is refused beyond it.
type Spend Posting

// Decide implements [campaign.Command].
func (c Award) Decide(d *campaign.Draft) error {
	if err := d.CheckOrganiser("makes an award"); err != nil {
		return err
	}
	entry, err := Posting(c).read(d)
	if err != nil {
		return err
	}
	entry.Kind = events.AwardEntry
	return d.Emit(entry)
}

// Decide implements [campaign.Command].
func (c Spend) Decide(d *campaign.Draft) error {
	entry, err := Posting(c).read(d)
	switch {
	case err != nil:
		return err
	case entry.Amount < 0:
		return fault.New(fault.Malformed, "%d cannot be spent", entry.Amount).Try("Write a whole number from 1.")
	}
	return spendFrom(d, entry.Player, entry.Currency, entry.Amount, entry.Reason)
}

func (p Posting) read(d *campaign.Draft) (entry events.LedgerPosted, err error) {
	if entry.Player, err = d.FindOwnPlayer(p.Player); err != nil {
		return entry, err
	}
	if entry.Currency, err = names.Find("currency", p.Currency, season.Currencies(d.Campaign)); err != nil {
		return entry, err
	}
	if p.Amount == 0 || p.Amount < -largestAmount || p.Amount > largestAmount {
		return entry, fault.New(fault.Malformed, "%d will not do for an amount", p.Amount).
			Try("Write a whole number from 1 to %d.", largestAmount)
	}
	reason, err := campaign.Prose("a reason", p.Reason)
	entry.Amount, entry.Reason = p.Amount, events.Literal(reason)
	return entry, err
}

// spendFrom takes from a player's balance, and refuses to go beyond it.
func spendFrom(d *campaign.Draft, player events.PlayerID, currency string, amount int, reason events.Text) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	if !s.Plan.Spendable(currency) {
		return fault.New(fault.Impossible, "%s cannot be spent", plan.CurrencyName(currency)).
			TryCommand(`An organiser can take some away with "skald ledger deduct".`).
			TryOnPage("An organiser can take some away, by awarding a negative amount.")
	}
	if has := s.Balance(player, currency); has < amount {
		return season.ErrBeyondBalance(d.Name(player), settle.Charge{Currency: currency, Amount: amount, Balance: has})
	}
	return d.Emit(events.LedgerPosted{Player: player, Kind: events.SpendEntry, Reward: events.Reward{Currency: currency, Amount: -amount, Reason: reason}})
}
