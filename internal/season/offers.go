package season

import (
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/settle"
	"skald/internal/state"
)

// CheckOpen refuses an offer that a player cannot take now, whatever it is for.
func (o Owner) CheckOpen(id string) error {
	offer := o.Plan.Offers.Get(id)
	// A unit or a land that is paid for could change who has won.
	if o.Finished && (offer.Recruits || offer.For != plan.ForPlayer && offer.Costs.Names() != nil) {
		return o.CheckRunning()
	}
	if offer.AfterStage > 0 && o.stagesOver() < offer.AfterStage {
		return fault.New(fault.Impossible, "%s is not on offer yet", offer.Name).
			TryCommand(`"skald campaign show" will say when it is.`).
			TryOnPage("It will appear on the player's page when it is.")
	}
	if offer.Limit == 0 || settle.Taken(o.Season.Season, o.PlayerID, id) < offer.Limit {
		return nil
	}
	if offer.Group != "" {
		return listed(fault.New(fault.Duplicate, "%s has had their %s upgrade", o.PlayerName(o.PlayerID), offer.Group))
	}
	return listed(fault.New(fault.Duplicate, "%s has had %s as often as a player can", o.PlayerName(o.PlayerID), offer.Name))
}

// CheckQuote refuses what the rules do, and a price beyond its payer's balance.
func (o Owner) CheckQuote(quote settle.Quote) error {
	if quote.Refusal != "" {
		return listed(fault.New(fault.Impossible, "%s", quote.Refusal.Spell(o.PlayerName)))
	}
	for _, charge := range quote.Price {
		if charge.Balance < charge.Amount {
			return ErrBeyondBalance(o.HolderName(charge.Payer), charge)
		}
	}
	return nil
}

// ErrBeyondBalance refuses to spend more than there is.
func ErrBeyondBalance(payer string, c settle.Charge) error {
	return fault.New(fault.Impossible, "%s has %d %s, and cannot spend %d", payer, c.Balance, plan.CurrencyName(c.Currency), c.Amount).
		TryCommand(`"skald ledger" shows what has been paid and spent.`).
		TryOnPage("The ledger shows what has been paid and spent.")
}

func listed(refusal *fault.Error) error {
	return refusal.TryCommand(`"skald offer list" shows what can be bought.`).TryOnPage("The player's page lists what is on offer.")
}

// Affordable lists the quotes for an offer that a player could take now.
func (o Owner) Affordable(id string) (quotes []settle.Quote) {
	if o.CheckOpen(id) != nil {
		return nil
	}
	for _, quote := range settle.Quotes(o.Season.Season, o.PlayerID, id) {
		if o.CheckQuote(quote) == nil {
			quotes = append(quotes, quote)
		}
	}
	return quotes
}

// Owed lists the rolls that a player and the units on their roster have yet to make, the oldest first.
func (o Owner) Owed() []settle.Roll {
	return state.Remember(o.Season.Season, "owed", string(o.PlayerID), o.owed)
}

func (o Owner) owed() (owed []settle.Roll) {
	if o.Plan.Tables.Names() == nil {
		return nil
	}
	for _, roll := range settle.Rolls(o.Season.Season, o.PlayerID) {
		if roll.Faces == nil && (roll.Holder.Unit == "" || o.Roster.Has(roll.Holder.Unit)) {
			owed = append(owed, roll)
		}
	}
	return owed
}
