package campaign

import (
	"cmp"
	"slices"

	"skald/campaign/internal/plan"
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

// Forfeit gives up players' games, in the latest round in which they have one to play.
type Forfeit struct {
	Players []string `json:"players"`
	Round   int      `json:"round,omitempty"`
	Undo    bool     `json:"undo,omitempty" doc:"Take the forfeit back, with what it paid."`
}

// organiseRound is organise for a command about the open round.
func (d *decider) organiseRound(deed string) (*season, *round.Round, error) {
	s, err := d.organise(deed)
	if err != nil {
		return nil, nil, err
	}
	if s.rounds.Open() == nil {
		return nil, nil, fault.New(fault.Impossible, "no round is open").Try(`Open one with "skald round pair".`)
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
		return fault.New(fault.Impossible, "neither %s nor %s has a table", d.Name(a), d.Name(b)).Try(`"skald round table" gives them one.`)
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
		return fault.New(fault.Duplicate, "%s was forfeited by %s", s.describe(t), s.and(t.forfeits())).Try(`"skald round forfeit NAME --undo" takes that back.`)
	case t.parts[0].Counts:
		return fault.New(fault.Duplicate, "%s has a result already, in game %s", s.describe(t), t.parts[0].Game).
			Try(`If that is wrong, open a dispute; another game between them can be --friendly.`)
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
			return fault.New(fault.Duplicate, "%s sits at %s", d.Name(player), s.describe(t)).Try(`"skald round swap" changes seats.`)
		}
	}
	seats, err := s.seat(&r.RoundPaired, players)
	if err != nil {
		return err
	}
	return d.emit(events.TableSet{Round: r.Round, Table: len(r.Tables) + 1, Seats: seats})
}

func (c Forfeit) decide(d *decider) error {
	s, err := d.season()
	if err := cmp.Or(d.checkOrganiser("records a forfeit"), err); err != nil {
		return err
	}
	if len(c.Players) == 0 {
		return fault.New(fault.Malformed, "nobody is named").Try("Say who forfeits.")
	}
	// Gathered by table first, so that when neither player turns up neither is paid.
	var tables []table
	forfeits := map[tableID][]events.PlayerID{}
	for _, name := range c.Players {
		player, t, err := c.find(s, name)
		if err != nil {
			return err
		}
		at := tableID{t.round.Round, t.number}
		if _, known := forfeits[at]; !known {
			tables, forfeits[at] = append(tables, t), t.forfeits()
		}
		if forfeits[at] = except(forfeits[at], []events.PlayerID{player}); !c.Undo {
			forfeits[at] = append(forfeits[at], player)
		}
	}
	for _, t := range tables {
		if err := d.forfeit(t, forfeits[tableID{t.round.Round, t.number}]); err != nil {
			return err
		}
	}
	return nil
}

// find returns the table that the command means for a player. It passes over
// those with a result only if told the round, since a slip would cost a game.
func (c Forfeit) find(s *season, name string) (player events.PlayerID, t table, err error) {
	if player, err = s.FindPlayer(name); err != nil {
		return player, t, err
	}
	name = s.PlayerName(player)
	for _, r := range slices.Backward(s.rounds) {
		t, seated := s.tableOf(r, player)
		switch gone := seated && slices.Contains(t.forfeits(), player); {
		case !seated || c.Round != 0 && r.Round != c.Round || c.Undo && !gone:
		case t.parts != nil || gone && !c.Undo:
			return player, t, s.errBegun(t)
		default:
			return player, t, nil
		}
	}
	if c.Undo {
		return player, t, fault.New(fault.Impossible, "%s has no forfeit to take back", name).Try(`"skald round show" lists the tables.`)
	}
	return player, t, fault.New(fault.Impossible, "%s has no table to forfeit", name).Try(`"skald round show" lists the tables.`)
}

// forfeit sets who has forfeited a table, and pays or takes back the difference.
func (d *decider) forfeit(t table, players []events.PlayerID) error {
	before := t.winners()
	if len(players) == 0 {
		players = nil
	}
	if err := d.emit(events.Forfeited{Round: t.round.Round, Table: t.number, Players: players}); err != nil {
		return err
	}
	after, purse := t.winners(), d.read.stageOf(t.round).Forfeit
	return cmp.Or(
		d.payOut(except(before, after), purse, -1, "A forfeit was taken back", t.round),
		d.payOut(except(after, before), purse, 1, "Victory by forfeit", t.round))
}

// payOut posts a purse for each of some players or, with a sign of -1, takes it back.
func (d *decider) payOut(players []events.PlayerID, purse *plan.Purse, sign int, reason events.Text, r *round.Round) error {
	var entries []events.Payload
	for _, player := range players {
		for _, reward := range purse.Rewards(reason) {
			reward.Amount *= sign
			entries = append(entries, events.LedgerPosted{Player: player, Kind: events.RewardEntry, Reward: reward, Round: r.Round})
		}
	}
	return d.emitAll(entries...)
}
