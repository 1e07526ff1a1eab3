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

// SwapSeats has two players change places in the open round. One of them may have a bye, or no seat.
type SwapSeats struct {
	Player string `json:"player"`
	With   string `json:"with"`
}

// AddTable seats players who have no table in the open round, such as a newcomer and whoever had the bye.
type AddTable struct {
	Players []string `json:"players"`
}

// openRound is [campaign.Draft.BeginAsOrganiser] for a command about the open round.
func openRound(d *campaign.Draft, does string) (*season.Season, *state.Round, error) {
	s, err := d.BeginAsOrganiser(does)
	if err != nil {
		return nil, nil, err
	}
	if s.Rounds.Open() == nil {
		return nil, nil, fault.New(fault.Impossible, "no round is open").
			TryCommand(`Open one with "skald round pair".`).
			TryOnPage("Pair one first.")
	}
	return s, s.Rounds.Open(), nil
}

// Decide implements [campaign.Command].
func (c SwapSeats) Decide(d *campaign.Draft) error {
	s, r, err := openRound(d, "swaps seats")
	if err != nil {
		return err
	}
	a, err := s.FindPlayer(c.Player)
	if err != nil {
		return err
	}
	b, err := s.FindPlayer(c.With)
	if err != nil {
		return err
	}
	switch {
	case r.TableOf(a) == 0 && r.TableOf(b) == 0:
		return fault.New(fault.Impossible, "neither %s nor %s has a table", d.Name(a), d.Name(b)).
			TryCommand(`"skald round table" gives them one.`).
			TryOnPage("Press “Give them a table” instead.")
	case r.TableOf(a) == r.TableOf(b):
		return fault.New(fault.Impossible, "%s and %s are at the same table", d.Name(a), d.Name(b)).
			Try("Name players of two tables.")
	}
	var changes []events.Payload
	for _, move := range [][2]events.PlayerID{{a, b}, {b, a}} {
		if t, seated := s.TableOf(r, move[0]); seated {
			change, err := replace(s, t, move[0], move[1])
			if err != nil {
				return err
			}
			changes = append(changes, change)
		}
	}
	return d.Emit(changes...)
}

// replace gives one player's seat to another. If that one had none, the first is left as they were.
func replace(s *season.Season, t season.Table, leaving, coming events.PlayerID) (set events.TableSet, err error) {
	r, players := t.Round, state.PlayersAt(t.Seats)
	set = events.TableSet{Round: r.Round, Table: t.Number}
	switch {
	case t.Result != nil || t.Forfeits() != nil:
		return set, season.ErrBegun(s.Campaign, t)
	case slices.Contains(r.Byes, coming):
		set.Byes = []events.PlayerID{leaving}
	case r.TableOf(coming) != 0:
	case s.Player(coming).Dropped:
		return set, state.ErrDropped(s.PlayerName(coming))
	default:
		set.Away = []events.PlayerID{leaving}
	}
	players[slices.Index(players, leaving)] = coming
	if r.Method == plan.Knockout {
		set.Seats = state.TableOfPlayers(players...)
		return set, nil
	}
	set.Seats, err = seatPlayers(s, &r.RoundPaired, players)
	return set, err
}

// Decide implements [campaign.Command].
func (c AddTable) Decide(d *campaign.Draft) error {
	s, r, err := openRound(d, "adds a table")
	if err != nil {
		return err
	}
	players, err := s.FindActive(c.Players)
	if err != nil {
		return err
	}
	return seatNewTable(d, s, r, players)
}

func seatNewTable(d *campaign.Draft, s *season.Season, r *state.Round, players []events.PlayerID) error {
	for _, player := range players {
		if t, seated := s.TableOf(r, player); seated {
			return fault.New(fault.Duplicate, "%s sits at %s", d.Name(player), season.DescribeTable(s.Campaign, t)).
				TryCommand(`"skald round swap" changes seats.`).
				TryOnPage("Press “Swap them” instead.")
		}
	}
	seats, err := seatPlayers(s, &r.RoundPaired, players)
	if err != nil {
		return err
	}
	return d.Emit(events.TableSet{Round: r.Round, Table: len(r.Tables) + 1, Seats: seats})
}
