package play

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// asPlaced returns the command's game as the season would see it at a fixture.
func asPlaced(d *campaign.Draft, f fixture) *state.Result {
	result := d.Game.Result()
	if f.round != nil {
		result.Round = f.round.Round
	}
	return result
}

// termsOf gives a player's limit and opening counters, by the results that come before the command's game.
func termsOf(d *campaign.Draft, s *season.Season, f fixture, player events.PlayerID) settle.PlayerTerms {
	alone := asPlaced(d, f)
	alone.Seats = []state.Seat{{Player: player}}
	return settle.TermsOf(s.Season, alone).Players[player]
}

// checkMayPlay asks the campaign's file whether the players of a game that starts may meet.
func checkMayPlay(d *campaign.Draft, s *season.Season, f fixture) error {
	if !s.Plan.HasTerms() {
		return nil
	}
	if err := checkStake(d, s, asPlaced(d, f)); err != nil {
		return err
	}
	terms := settle.TermsOf(s.Season, asPlaced(d, f))
	for _, problem := range terms.Problems {
		d.Warn("%s", s.TellOf(problem))
	}
	if terms.Refusal == "" {
		return nil
	}
	return fault.New(fault.Impossible, "%s", terms.Refusal.Spell(s.PlayerName)).
		TryCommand("That is a rule of this campaign. A game outside it needs --friendly.").
		TryOnPage("That is a rule of this campaign. For a game outside it, tick “A friendly game”.")
}
