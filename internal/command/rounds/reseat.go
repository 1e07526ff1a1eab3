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

// CheckFree refuses players who have a game or a forfeit in a round, or whose places there cannot change.
func CheckFree(s *season.Season, r *state.Round, players []events.PlayerID) error {
	if r.Method == plan.Knockout {
		return errBracket()
	}
	for _, t := range tablesOf(s, r, players) {
		if t.Result != nil || t.Forfeits() != nil {
			return season.ErrBegun(s.Campaign, t)
		}
	}
	return nil
}

func tablesOf(s *season.Season, r *state.Round, players []events.PlayerID) (tables []season.Table) {
	for _, player := range players {
		t, seated := s.TableOf(r, player)
		if seated && !slices.ContainsFunc(tables, func(other season.Table) bool { return other.Number == t.Number }) {
			tables = append(tables, t)
		}
	}
	return tables
}

// Reseat gives free players the table at which they really played, and returns its number.
// Those whom they leave behind at two tables get one together, and at one table are away.
func Reseat(d *campaign.Draft, s *season.Season, r *state.Round, players []events.PlayerID) (int, error) {
	seats, err := seatPlayers(s, &r.RoundPaired, players)
	if err != nil {
		return 0, err
	}
	left, theirs := tablesOf(s, r, players), events.TableSet{Round: r.Round, Table: len(r.Tables) + 1, Seats: seats}
	var behind []events.PlayerID
	for _, t := range left {
		theirs.Table = min(theirs.Table, t.Number)
		behind = append(behind, state.Except(state.PlayersAt(t.Seats), players)...)
	}
	for _, player := range players {
		if slices.Contains(r.Byes, player) {
			d.Warn("This takes the place of %s's bye in round %d.", d.Name(player), r.Round)
		}
	}
	switch {
	case len(left) > 2 || len(left) == 2 && len(behind) < 2:
		return 0, fault.New(fault.Impossible, "that would leave a table of round %d empty", r.Round).
			Try("Record it as a friendly game.")
	case len(left) == 2:
		others := events.TableSet{Round: r.Round, Table: max(left[0].Number, left[1].Number)}
		if others.Seats, err = seatPlayers(s, &r.RoundPaired, behind); err != nil {
			return 0, err
		}
		d.Warn("That leaves %s to play each other in round %d.", s.ListNames(behind), r.Round)
		return theirs.Table, d.Emit(theirs, others)
	case len(behind) > 0:
		d.Warn("That leaves %s without a game in round %d.", s.ListNames(behind), r.Round)
	}
	theirs.Away = behind
	return theirs.Table, d.Emit(theirs)
}
