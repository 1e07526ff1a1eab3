package rounds

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/state"
)

// GiveBye gives a player a bye in a round, unless they have it. The round is opened if it is the next.
func GiveBye(d *campaign.Draft, number int, player events.PlayerID) error {
	s, r, err := reachRound(d, number)
	if err != nil || slices.Contains(r.Byes, player) {
		return err
	}
	if t, seated := s.TableOf(r, player); seated {
		return fault.New(fault.Duplicate, "%s has a bye, but sits at %s", d.Name(player), season.DescribeTable(s.Campaign, t)).
			Try("Correct the bye's round, or take it out.")
	}
	return d.Emit(events.ByeGiven{Round: number, Player: player})
}

// ForfeitAt records who of some players forfeited their table, unless that is recorded. It makes the table if need be.
func ForfeitAt(d *campaign.Draft, number int, players, forfeited []events.PlayerID) error {
	r, err := TableFor(d, number, players...)
	if err != nil {
		return err
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	switch t, seated := s.TableOf(r, players[0]); {
	case !seated || len(state.Except(players, state.PlayersAt(t.Seats))) > 0:
		return fault.New(fault.Impossible, "%s have no table together in round %d", s.ListNames(players), number).
			Try("Correct the forfeit's round, or take it out.")
	case len(t.Forfeits()) == len(forfeited) && len(state.Except(forfeited, t.Forfeits())) == 0:
		return nil
	case !t.Vacant():
		return season.ErrBegun(s.Campaign, t)
	default:
		return SetForfeits(d, t, forfeited)
	}
}

// CountWalkover records a bye or a forfeit outside the rounds, which pays by the campaign's own terms.
func CountWalkover(d *campaign.Draft, w events.Walkover) error {
	if err := d.Campaign.CheckRunning(); err != nil {
		return err
	}
	return d.Emit(w)
}
