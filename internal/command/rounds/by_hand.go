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

// TableFor makes room in a round for players who were paired elsewhere, opening the round if it is the next.
func TableFor(d *campaign.Draft, number int, players ...events.PlayerID) (*state.Round, error) {
	s, r, err := reachRound(d, number)
	if err != nil {
		return nil, err
	}
	paidBye := r.Closed && len(state.Except(players, r.Byes)) < len(players)
	if r.Method != plan.Challenges && r.TableOf(players[0]) == 0 && !paidBye {
		err = seatNewTable(d, s, r, players)
	}
	return r, err
}

func reachRound(d *campaign.Draft, number int) (*season.Season, *state.Round, error) {
	s, err := d.Season()
	if err != nil {
		return nil, nil, err
	}
	if number == len(s.Rounds)+1 {
		if err := openByHand(d, s); err != nil {
			return nil, nil, err
		}
	}
	if s.Rounds.Number(number) == nil {
		return nil, nil, fault.New(fault.Impossible, "round %d cannot be played before round %d", number, len(s.Rounds)+1).
			Try("Give the rounds in order.")
	}
	return s, s.Rounds.Number(number), nil
}

// openByHand opens the next round with no tables yet, and leaves its scenario to the games if the plan does.
func openByHand(d *campaign.Draft, s *season.Season) error {
	if r := s.Rounds.Open(); r != nil {
		if err := closeAsItIs(d, s, r); err != nil {
			return err
		}
	}
	w, err := beginDraw(d)
	if err != nil {
		return err
	}
	if w.Method == plan.Knockout {
		return Pair{}.Decide(d)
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
// The last round also waits for the earlier ones' games, since closing it names the winner.
func CloseIfComplete(d *campaign.Draft) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	r := s.Rounds.Open()
	if r == nil || r.Method == plan.Challenges || s.Outstanding(r) != nil || len(s.Unplaced(r)) > 1 {
		return nil
	}
	if len(s.StagesToCome()) == 0 && slices.ContainsFunc(s.OpenTables(), s.Awaited) {
		d.Warn("Round %d stays open, since an earlier round still has a game to play.", r.Round)
		return nil
	}
	return closeAsItIs(d, s, r)
}

func closeAsItIs(d *campaign.Draft, s *season.Season, r *state.Round) error {
	if left := s.Unplaced(r); len(left) == 1 && r.Method != plan.Challenges {
		d.Warn(`%s has no game in round %d, and no bye. For one, give them a row against "bye".`, d.Name(left[0]), r.Round)
	}
	return closeRound(d, s, r, r.Byes, true)
}
