package rounds

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// TableFor makes room in a round for a game that was played already, opening the
// round if it is the next. It returns the scenarios that the round allows.
func TableFor(d *campaign.Draft, number int, players ...events.PlayerID) (scenarios []string, err error) {
	s, err := d.Season()
	if err != nil {
		return nil, err
	}
	if number == len(s.Rounds)+1 {
		if err := openByHand(d, s); err != nil {
			return nil, err
		}
	}
	r := s.Rounds.Number(number)
	switch {
	case r == nil:
		return nil, fault.New(fault.Impossible, "round %d cannot be played before round %d", number, len(s.Rounds)+1).
			Try("Give the rounds in order.")
	case r.Method != plan.Challenges && r.TableOf(players[0]) == 0 && !r.Closed:
		err = seatNewTable(d, s, r, players)
	}
	return r.Scenarios, err
}

// openByHand opens the next round with no tables yet, and leaves its scenario to the games if the plan does.
func openByHand(d *campaign.Draft, s *season.Season) error {
	if r := s.Rounds.Open(); r != nil {
		if err := closeWithBye(d, s, r); err != nil {
			return err
		}
	}
	w, err := beginDraw(d)
	if err != nil {
		return err
	}
	w.Scenarios = w.stage.Scenarios(season.ScenarioIDs(s.Campaign))
	if err := w.takeSides(s.ActivePlayers()); err != nil {
		return err
	}
	if w.Method != plan.Challenges {
		w.Method = plan.ByHand
	}
	return d.Emit(w.RoundPaired)
}

// CloseIfComplete closes the open round if every table has a result, and at most one player has no table.
func CloseIfComplete(d *campaign.Draft) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	if r := s.Rounds.Open(); r != nil && r.Method != plan.Challenges && s.Outstanding(r) == nil && len(unplaced(s, r)) < 2 {
		return closeWithBye(d, s, r)
	}
	return nil
}

func unplaced(s *season.Season, r *state.Round) []events.PlayerID {
	return state.Except(s.ActivePlayers(), slices.Concat(state.PlayersAt(slices.Concat(r.Tables...)), r.Byes, r.Away))
}

// closeWithBye closes a round whose tables came one by one. A lone player without one had the bye.
func closeWithBye(d *campaign.Draft, s *season.Season, r *state.Round) error {
	byes := r.Byes
	if left := unplaced(s, r); len(left) == 1 && len(byes) == 0 && r.Method == plan.ByHand {
		byes = left
	}
	return closeRound(d, s, r, byes, true)
}
