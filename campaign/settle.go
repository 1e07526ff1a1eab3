package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// mostPasses bounds settling. It takes a further pass only if dice, or a waiver that is reversed, change what is due.
const mostPasses = 200

// Settle posts the differences between the ledger and what the rules give for the
// results now in force. Every decision ends with it, so a command calls it only to see the outcome.
func (d *Draft) Settle() error {
	if !slices.ContainsFunc(d.Events[d.settled:], bearsOnSeason) {
		return nil
	}
	for range mostPasses {
		s, err := d.Season()
		if err != nil {
			return err
		}
		next, err := settle.Next(s.Season, d.occasion(), d.Request.Roll)
		if err != nil || len(next) == 0 {
			d.settled = len(d.Events)
			return err
		}
		if err := d.post(next); err != nil {
			return err
		}
	}
	return fault.New(fault.TooLarge, "the campaign's dice keep calling for more dice").Try("An organiser can amend the rules.")
}

// post loads all the games that are paid at once, which spares deciding again for each.
func (d *Draft) post(payloads []events.Payload) error {
	var games []events.GameID
	for _, payload := range payloads {
		if id := (events.Event{Payload: payload}).Game(); id != "" {
			games = append(games, id)
		}
	}
	if _, err := d.After.EachGame(slices.Compact(games)); err != nil {
		return err
	}
	return d.Emit(payloads...)
}

// bearsOnSeason is false for the actions of a game, so that play never waits for the season.
func bearsOnSeason(payload events.Payload) bool {
	switch payload.(type) {
	case events.GameConfirmed, events.RulingMade, events.LedgerPosted:
		return true
	}
	return state.BetweenGames(events.Event{Payload: payload})
}

const aRuling, anAmendment = "a ruling", "an amendment"

// occasion says what a reversal came after.
func (d *Draft) occasion() string {
	occasion := "a later change"
	for _, payload := range d.Events {
		switch payload.(type) {
		case events.RulingMade:
			return aRuling
		case events.CampaignAmended:
			return anAmendment
		case events.CampaignReopened:
			return "reopening the campaign"
		case events.ClaimJudged:
			return "the verdict on a claim"
		case events.GameConfirmed:
			return "a late game"
		case events.Forfeited:
			occasion = "a change of forfeits"
		}
	}
	return occasion
}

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
