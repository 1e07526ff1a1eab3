package rounds

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/scenario"
	"skald/internal/season"
	"skald/internal/state"
)

// seatPlayers makes a table that fits a round.
func seatPlayers(s *season.Season, r *events.RoundPaired, players []events.PlayerID) (events.Table, error) {
	most, err := mostSeats(s, r)
	switch {
	case err != nil:
		return nil, err
	case r.Method == plan.Challenges:
		return nil, fault.New(fault.Impossible, "a round of challenges has no tables").
			Try("Players find their own opponents, and record the game.")
	case r.Method == plan.Knockout:
		return nil, errBracket()
	case len(players) < 2:
		return nil, fault.New(fault.Impossible, "a table needs two players, and one has %d", len(players)).
			Try("Write their names with a comma between: Amber,Jade.")
	case len(players) > most:
		return nil, fault.New(fault.Impossible, "%s are too many for one table", s.ListNames(players)).
			Try("In this round a table seats %d.", most)
	case r.Teams != nil:
		return seatTeams(s.Campaign, r.Teams, players)
	}
	return state.TableOfPlayers(players...), nil
}

// mostSeats is the most players that a table of a round holds.
func mostSeats(s *season.Season, r *events.RoundPaired) (int, error) {
	if r.Stage != 0 && slices.Contains(plan.InPairs, s.Plan.Stage(r.Stage).Tables) {
		return 2, nil
	}
	most := scenario.MostPlayers
	for _, id := range r.Scenarios {
		book, err := season.FindBook(s.Loaded, id)
		if err != nil {
			return 0, err
		}
		most = min(most, book.Defaults.Seats.Most)
	}
	return most, nil
}
