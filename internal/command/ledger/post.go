// Package ledger makes the entries that people choose: awards, spending and items.
package ledger

import (
	"cmp"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

const largestAmount = 1_000_000

// Posting is an entry that someone makes by hand.
type Posting struct {
	Player   string `json:"player" doc:"For an award, it can be a team."`
	Unit     string `json:"unit,omitempty" doc:"The player's unit, for a currency that units keep."`
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Reason   string `json:"reason"`
}

// Award gives a holder some of a currency or, with an amount below zero, takes it away.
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
	return spendFrom(d, state.HolderOf(&entry), entry.Currency, entry.Amount, entry.Reason)
}

func (p Posting) read(d *campaign.Draft) (entry events.LedgerPosted, err error) {
	if entry, err = p.account(d); err != nil {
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

// account finds the holder and the currency.
func (p Posting) account(d *campaign.Draft) (entry events.LedgerPosted, err error) {
	s, err := d.Season()
	if err != nil {
		return entry, err
	}
	entry.Team, _ = names.Find("team", p.Player, s.TeamNames())
	if entry.Team != "" && p.Unit == "" {
		entry.Currency, err = names.Find("currency of a team", p.Currency, s.Plan.TeamCurrencies())
		return entry, cmp.Or(d.CheckOrganiser("acts for a team"), err)
	}
	if entry.Player, err = d.FindOwnPlayer(p.Player); err != nil {
		return entry, err
	}
	if p.Unit != "" {
		unit, err := s.Roster(entry.Player).Find(p.Unit)
		if err != nil {
			return entry, err
		}
		entry.Unit = scoreboard.UnitID(entry.Player, unit.ID).Unit
		entry.Currency, err = names.Find("currency of a unit", p.Currency, s.Plan.Units.Currencies)
		return entry, err
	}
	if slices.Contains(s.Plan.Units.Currencies, names.Key(p.Currency)) {
		return entry, fault.New(fault.Usage, "each unit has its own %s", plan.CurrencyName(p.Currency)).
			TryCommand("Say which, with --unit.").
			TryOnPage("Open the unit's page.")
	}
	entry.Currency, err = names.Find("currency", p.Currency, s.Plan.AllCurrencies())
	return entry, err
}

// spendFrom takes from a holder's balance, and refuses to go beyond it.
func spendFrom(d *campaign.Draft, holder scoreboard.HolderID, currency string, amount int, reason events.Text) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	if !s.Plan.Spendable(currency) {
		return fault.New(fault.Impossible, "%s cannot be spent", plan.CurrencyName(currency)).
			TryCommand(`An organiser can take some away with "skald ledger deduct".`).
			TryOnPage("An organiser can take some away, by awarding a negative amount.")
	}
	if has := s.BalanceOf(holder, currency); has < amount {
		return season.ErrBeyondBalance(s.HolderName(holder), settle.Charge{Currency: currency, Amount: amount, Balance: has})
	}
	spent := events.Reward{Currency: currency, Amount: -amount, Reason: reason}
	return d.Emit(events.LedgerPosted{Player: holder.Player, Team: holder.Team, Unit: holder.Unit, Kind: events.SpendEntry, Reward: spent})
}
