package ledger

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
	"skald/internal/unitline"
)

// TakeOffer buys something that the campaign's file offers.
type TakeOffer struct {
	Player string   `json:"player"`
	Offer  string   `json:"offer"`
	For    string   `json:"for,omitempty" doc:"The unit or the land. For a recruit, its unit line without the verb: ogre cost=40."`
	Faces  []int    `json:"faces,omitempty" doc:"The dice as they fell, if it takes a roll. Without them, Skald rolls."`
	Item   string   `json:"item,omitempty" doc:"What the player calls the item that it gives."`
	Items  []string `json:"items,omitempty" doc:"Those that are given up in a trade."`
	Points int      `json:"points,omitempty" doc:"What the item from a trade is worth."`
}

// Decide implements [campaign.Command].
func (c TakeOffer) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	if o.Plan.Offers.Names() == nil {
		return fault.New(fault.Impossible, "this campaign has nothing on offer").Try("An organiser can add offers to its file.")
	}
	if c.Offer, err = names.Find("offer", c.Offer, o.Plan.Offers.Names()); err != nil {
		return err
	}
	if err := o.CheckOpen(c.Offer); err != nil {
		return err
	}
	return c.take(d, o, o.Plan.Offers.Get(c.Offer))
}

func (c TakeOffer) take(d *campaign.Draft, o season.Owner, offer *plan.Offer) error {
	quote, recruit, err := c.quote(o, offer)
	if err != nil {
		return err
	}
	if err := o.CheckQuote(quote); err != nil {
		return err
	}
	taken := events.OfferTaken{Player: o.PlayerID, Offer: c.Offer, Name: offer.Name, Unit: quote.Unit, For: quote.For, Recruits: offer.Recruits}
	if c.Item != "" || offer.Trades > 0 {
		if taken.Item, err = itemName(o, c.Item); err != nil {
			return err
		}
	}
	if offer.GivesLand {
		if err := checkNotAtStake(o, quote.For); err != nil {
			return err
		}
	}
	if err := d.Emit(taken); err != nil {
		return err
	}
	reason, err := c.roll(d, o, taken)
	if err != nil {
		return err
	}
	for _, charge := range quote.Price {
		price := events.Reward{Currency: charge.Currency, Amount: -charge.Amount, Reason: events.Literal(reason)}
		if err := d.Emit(events.LedgerPosted{Player: o.PlayerID, Unit: charge.Payer.Unit, Kind: events.SpendEntry, Reward: price}); err != nil {
			return err
		}
	}
	switch {
	case offer.Recruits:
		return enlist(d, o, recruit, reason)
	case offer.Trades > 0:
		return c.trade(d, o, offer, taken.Item)
	}
	return nil
}

// quote finds the price for what the command names.
func (c TakeOffer) quote(o season.Owner, offer *plan.Offer) (quote settle.Quote, recruit events.RosterUnit, err error) {
	switch target := strings.TrimSpace(c.For); {
	case offer.For == plan.ForPlayer && target != "":
		return quote, recruit, fault.New(fault.Usage, "%s is for the player, not for %s", offer.Name, fault.Quote(target)).
			Try("Leave that out.")
	case offer.For != plan.ForPlayer && target == "":
		return quote, recruit, fault.New(fault.Usage, "%s is bought for a %s", offer.Name, offer.For).Try("Say which.")
	case offer.Recruits:
		if recruit, err = readRecruit(o, target); err != nil {
			return quote, recruit, err
		}
		return settle.QuoteRecruit(o.Season.Season, o.PlayerID, c.Offer, recruit), recruit, nil
	}
	if land := o.Plan.Map.Land(strings.TrimSpace(c.For)); land != nil && offer.For == plan.ForLand {
		c.For = land.ID
	}
	var known []string
	for _, quote := range settle.Quotes(o.Season.Season, o.PlayerID, c.Offer) {
		id := cmp.Or(quote.For, quote.Unit)
		known = append(known, id)
		if names.Key(id) == names.Key(strings.TrimSpace(c.For)) {
			return quote, recruit, nil
		}
	}
	return quote, recruit, names.Unknown(offer.For, c.For, known)
}

func readRecruit(o season.Owner, words string) (unit events.RosterUnit, err error) {
	line, err := battlelog.Parse("unit " + words)
	if err != nil {
		return unit, err
	}
	if unit, err = unitline.Read(&state.Roster{}, line); err != nil {
		return unit, err
	}
	same := func(other events.RosterUnit) bool { return state.SameUnit(other.ID, unit.ID) }
	if slices.ContainsFunc(slices.Concat(o.Roster.Units, o.Roster.Former), same) {
		return unit, fault.New(fault.Duplicate, "%s has had a unit called %s already", o.PlayerName(o.PlayerID), fault.Quote(unit.ID)).
			Try("Give the recruit an id of its own.")
	}
	return unit, o.CheckRoster(o.Roster.With(unit))
}

func enlist(d *campaign.Draft, o season.Owner, unit events.RosterUnit, reason string) error {
	units := o.Roster.With(unit)
	d.Warnings = append(d.Warnings, o.Misgivings(units)...)
	return d.Emit(events.RosterStored{Player: o.PlayerID, Units: units}, Mark(o.PlayerID, unit.ID, scoreboard.Recruited, reason))
}

// Mark is the entry for something that a player chose to do with a unit.
func Mark(player events.PlayerID, unit, currency, reason string) events.LedgerPosted {
	mark := events.Reward{Currency: currency, Amount: 1, Reason: events.Literal(reason)}
	return events.LedgerPosted{Player: player, Unit: scoreboard.UnitID(player, unit).Unit, Kind: events.RewardEntry, Reward: mark}
}

// roll makes any roll that the offer which was just taken calls for, and says what the price is paid for.
func (c TakeOffer) roll(d *campaign.Draft, o season.Owner, taken events.OfferTaken) (reason string, err error) {
	cause := settle.OfferCause(d.Campaign.Seq)
	for _, owed := range settle.Rolls(o.Season.Season, o.PlayerID) {
		if owed.Cause == cause {
			return makeRoll(d, owed, c.Faces)
		}
	}
	if len(c.Faces) > 0 {
		return "", fault.New(fault.Usage, "no dice are rolled for %s", taken.Name).Try("Leave the faces out.")
	}
	if target := cmp.Or(o.LandName(taken.For), taken.Unit); target != "" {
		return taken.Name + ": " + target, nil
	}
	return taken.Name, nil
}
