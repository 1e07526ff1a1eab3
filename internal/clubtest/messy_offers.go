package clubtest

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/command/ledger"
	"skald/internal/plan"
	"skald/internal/settle"
	"skald/internal/view"
)

// buy now and then has a player take something that is on offer, with money that a later ruling may take back.
func (m *Messy) buy() {
	if m.season().Plan.Offers.Names() == nil || m.random.IntN(2) == 0 {
		return
	}
	player, round := m.anyTwo()[0], m.rounds[len(m.rounds)-1]
	wares, err := view.ForSale(m.Loaded, player)
	if err != nil {
		m.t.Fatal(err)
	}
	var commands []ledger.TakeOffer
	for _, ware := range wares {
		for _, choice := range ware.Choices {
			if ware.For != plan.ForLand && ware.Trades == 0 {
				commands = append(commands, ledger.TakeOffer{Player: player, Offer: ware.ID, For: choice.ID})
			}
		}
	}
	if commands == nil {
		return
	}
	decision, err := m.Do("", commands[m.random.IntN(len(commands))])
	if err != nil {
		m.t.Fatal(err)
	}
	round.facts = append(round.facts, &fact{chosen: chosen(decision.Events)})
}

// chosen is what somebody decided. That stays, so it is recorded again without being checked.
type chosen []events.Payload

// Decide implements [campaign.Command].
func (c chosen) Decide(d *campaign.Draft) error {
	for _, payload := range c {
		switch e := payload.(type) {
		case events.LedgerPosted:
			if e.Kind != events.SpendEntry {
				continue
			}
		case events.TableRolled:
			e.Cause = settle.OfferCause(d.Campaign.Seq) // the purchase has another number here
			payload = e
		}
		if err := d.Emit(payload); err != nil {
			return err
		}
	}
	return nil
}
