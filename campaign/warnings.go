package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// warnOfSettling tells of what nobody asked for. A ruling and an amendment have previews of their own.
func (d *Draft) warnOfSettling() error {
	if d.settled == 0 {
		return nil
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	if d.Actor().Organiser {
		for _, problem := range settle.Failures(s.Season) {
			d.Warn("%s", s.TellOf(problem))
		}
	}
	if occasion := d.occasion(); occasion == aRuling || occasion == anAmendment {
		return nil
	}
	d.warnOfKnockOn(s)
	return d.warnOfDebts()
}

func (d *Draft) warnOfKnockOn(s *season.Season) {
	const mostTold = 10
	var others []events.LedgerPosted
	for _, payload := range d.Events {
		if e, posted := payload.(events.LedgerPosted); posted && d.GameID != "" && e.Game != d.GameID && isOlder(e, d.Before) {
			others = append(others, e)
		}
	}
	for _, e := range others[:min(len(others), mostTold)] {
		d.Warn("This also changes %s's %s by %+d: %s.",
			s.HolderName(state.HolderOf(&e)), plan.CurrencyName(e.Currency), e.Amount, e.Reason.Spell(s.PlayerName))
	}
	if len(others) > mostTold {
		d.Warn("The ledger has %d more such changes.", len(others)-mostTold)
	}
}

// isOlder reports whether an entry is for something that had happened before the command.
func isOlder(e events.LedgerPosted, before *state.Loaded) bool {
	if e.Game != "" {
		return state.GameNumber(e.Game) <= before.Games
	}
	return e.Round != 0 || e.Kind == events.ReversalEntry
}

// warnOfDebts leaves out those that an organiser's award, or a rule's own penalty, makes.
func (d *Draft) warnOfDebts() error {
	reverses := func(payload events.Payload) bool {
		e, posted := payload.(events.LedgerPosted)
		return posted && e.Kind == events.ReversalEntry
	}
	if !slices.ContainsFunc(d.Events, reverses) {
		return nil
	}
	losses, err := season.Losses(d.Before, d.Events)
	for _, loss := range losses {
		if loss.Debt > 0 {
			d.Warn("%s is left owing %d %s.", d.Campaign.HolderName(loss.Holder), loss.Debt, plan.CurrencyName(loss.Currency))
		}
	}
	return err
}
