package campaign

import (
	"cmp"
	"slices"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/fault"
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

// organiseRound is organise for a command about the open round.
func (d *decider) organiseRound(deed string) (*season, *round.Round, error) {
	s, err := d.organise(deed)
	if err != nil {
		return nil, nil, err
	}
	if s.rounds.Open() == nil {
		return nil, nil, fault.New(fault.Impossible, "no round is open").TryCommand(`Open one with "skald round pair".`).TryOnPage("Pair one first.")
	}
	return s, s.rounds.Open(), nil
}

func (c SwapSeats) decide(d *decider) error {
	s, r, err := d.organiseRound("swaps seats")
	if err != nil {
		return err
	}
	a, errA := s.FindPlayer(c.Player)
	b, errB := s.FindPlayer(c.With)
	switch err := cmp.Or(errA, errB); {
	case err != nil:
		return err
	case r.TableOf(a) == 0 && r.TableOf(b) == 0:
		return fault.New(fault.Impossible, "neither %s nor %s has a table", d.Name(a), d.Name(b)).TryCommand(`"skald round table" gives them one.`).TryOnPage("Press “Give them a table” instead.")
	case r.TableOf(a) == r.TableOf(b):
		return fault.New(fault.Impossible, "%s and %s are at the same table", d.Name(a), d.Name(b)).Try("Name players of two tables.")
	}
	var changes []events.Payload
	for _, move := range [][2]events.PlayerID{{a, b}, {b, a}} {
		if t, seated := s.tableOf(r, move[0]); seated {
			change, err := s.replace(t, move[0], move[1])
			if err != nil {
				return err
			}
			changes = append(changes, change)
		}
	}
	return d.emitAll(changes...)
}

// replace gives one player's seat to another. If that one had none, the first is left as they were.
func (s *season) replace(t table, leaving, coming events.PlayerID) (set events.TableSet, err error) {
	r, players := t.round, round.Players(t.seats)
	set = events.TableSet{Round: r.Round, Table: t.number}
	switch {
	case t.parts != nil || t.forfeits() != nil:
		return set, s.errBegun(t)
	case slices.Contains(r.Byes, coming):
		set.Byes = []events.PlayerID{leaving}
	case r.TableOf(coming) != 0:
	case s.player(coming).Dropped:
		return set, errDropped(s.PlayerName(coming))
	default:
		set.Away = []events.PlayerID{leaving}
	}
	players[slices.Index(players, leaving)] = coming
	set.Seats, err = s.seat(&r.RoundPaired, players)
	return set, err
}

func (s *State) errBegun(t table) error {
	switch {
	case t.parts == nil:
		return fault.New(fault.Duplicate, "%s was forfeited by %s", s.describe(t), s.and(t.forfeits())).TryCommand(`"skald round forfeit NAME --undo" takes that back.`).TryOnPage("The organiser can undo the forfeit.")
	case t.parts[0].Counts:
		return fault.New(fault.Duplicate, "%s has a result already, in game %s", s.describe(t), t.parts[0].Game).
			TryCommand(`If that is wrong, open a dispute; another game between them can be --friendly.`).TryOnPage("If that is wrong, open a dispute. For another game between them, tick “A friendly game”.")
	}
	return fault.New(fault.Duplicate, "%s has begun, as game %s", s.describe(t), t.parts[0].Game).Try(`Finish that game, with "concede" if need be, and confirm it.`)
}

func (c AddTable) decide(d *decider) error {
	s, r, err := d.organiseRound("adds a table")
	if err != nil {
		return err
	}
	players, err := s.findActive(c.Players)
	if err != nil {
		return err
	}
	return d.addTable(s, r, players)
}

func (d *decider) addTable(s *season, r *round.Round, players []events.PlayerID) error {
	for _, player := range players {
		if t, seated := s.tableOf(r, player); seated {
			return fault.New(fault.Duplicate, "%s sits at %s", d.Name(player), s.describe(t)).TryCommand(`"skald round swap" changes seats.`).TryOnPage("Press “Swap them” instead.")
		}
	}
	seats, err := s.seat(&r.RoundPaired, players)
	if err != nil {
		return err
	}
	return d.emit(events.TableSet{Round: r.Round, Table: len(r.Tables) + 1, Seats: seats})
}
