package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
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
