// Package challenges is one player asking another for a game, and the answers to that.
package challenges

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/state"
)

// Issue challenges an opponent, if the rules would let the two play now.
type Issue struct {
	Player   string `json:"player"`
	Opponent string `json:"opponent"`
	Stake    string `json:"stake,omitempty" doc:"The land that the player attacks."`
}

// Decide implements [campaign.Command].
func (c Issue) Decide(d *campaign.Draft) error {
	if _, err := d.FindOwnPlayer(c.Player); err != nil {
		return err
	}
	pair, err := d.Campaign.FindActive([]string{c.Player, c.Opponent})
	if err != nil {
		return err
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	if err := s.CheckTakesChallenges(); err != nil {
		return err
	}
	all := s.Challenges()
	issued := events.ChallengeIssued{Challenge: len(all) + 1, From: pair[0], To: pair[1], Stake: c.Stake}
	for _, other := range all {
		if other.Live() && other.Between(issued.From, issued.To) {
			return fault.New(fault.Duplicate, "%s has challenged %s already, in challenge %d",
				d.Name(other.From), d.Name(other.To), other.Challenge).Try("Play that one, or withdraw it.")
		}
	}
	if err := checkMayMeet(d, s, &issued); err != nil {
		return err
	}
	return d.Emit(issued)
}

func checkMayMeet(d *campaign.Draft, s *season.Season, c *events.ChallengeIssued) error {
	game := s.NextGame(c.From, c.To, state.DayOf(d.Request.At))
	if c.Stake != "" {
		land, err := season.FindLand(s.Plan, c.Stake)
		if err != nil {
			return err
		}
		c.Stake, game.Stake = land.ID, land.ID
	}
	if because := s.RefusalOf(game); because != "" {
		return fault.New(fault.Impossible, "%s", because).Try("That is a rule of this campaign. Challenge someone else.")
	}
	return s.CheckStake(game)
}
