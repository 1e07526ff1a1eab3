package state

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// Result is a game in brief, as the season sees it. Most actions leave it as it is.
type Result struct {
	Game         events.GameID
	Revision     int
	Scenario     string
	ScenarioName string
	Played       string `json:",omitempty"` // the day, if its log gives one
	Stake        string `json:",omitempty"` // the land that it is played for
	Round        int    `json:",omitempty"`
	Table        int    `json:",omitempty"`
	RoundLabel   string `json:",omitempty"`
	Event        string `json:",omitempty"`

	Friendly bool `json:",omitempty"`
	// InSeason is whether it has started, and is not friendly.
	InSeason bool `json:",omitempty"`
	// Counts is whether it is also confirmed, and not void.
	Counts   bool `json:",omitempty"`
	Void     bool `json:",omitempty"`
	Disputed bool `json:",omitempty"` // now
	Disputes int  `json:",omitempty"` // in all
	// Recorded is the event that opened it, and RecordedOn that event's day.
	Recorded   uint64
	RecordedOn string
	// Confirmed is the event that first confirmed it, if any has.
	Confirmed uint64 `json:",omitempty"`

	Outcome events.Result `json:",omitempty"` // once it is finished
	Seats   []Seat

	Import events.Hash `json:",omitempty"` // of the log or the row as it was imported
	Digest events.Hash `json:",omitempty"` // of its lines, once it is finished
}

// Seat is one player's part in a game. The points are 0 until the game is finished.
type Seat struct {
	Player    events.PlayerID
	Team      string          `json:",omitempty"`
	Won, Drew bool            `json:",omitempty"`
	VP, CP    int             `json:",omitempty"`
	Units     []string        `json:",omitempty"` // the ids of those that the player began with
	Arrived   []string        `json:",omitempty"` // the ids of those that came later
	Fallen    []events.Fallen `json:",omitempty"`
	Points    int             `json:",omitempty"` // what those cost, in hundredths
	Role      string          `json:",omitempty"`
	Conceded  bool            `json:",omitempty"`
	Counters  map[string]int  `json:",omitempty"`
	Rewards   []events.Reward `json:",omitempty"` // that the scenario gives
}

// Result sums the game up.
func (g *Game) Result() *Result {
	b := &g.History.Board
	r := &Result{
		Game: g.Opened.Game, Revision: g.Revision, Scenario: b.Scenario, ScenarioName: b.Name, Played: b.Played,
		Round: g.Opened.Round, Table: g.Placed.Table, Friendly: g.Opened.Friendly, Stake: b.Stake,
		Recorded: g.Recorded, RecordedOn: g.RecordedOn, RoundLabel: g.Opened.RoundLabel, Event: g.Opened.Event,
		Void: g.Void, Disputed: g.Dispute != nil, Disputes: g.Disputes, Confirmed: g.FirstConfirmed, Import: g.Opened.Import,
	}
	r.InSeason = !r.Friendly && len(b.Seats) > 0 && (b.StartedAt != 0 || g.Placed.Game != "")
	if b.Outcome != nil {
		r.Counts, r.Outcome, r.Digest = r.InSeason && g.Confirmed && !g.Void, b.Outcome.Result, b.Digest
	}
	for _, player := range b.Players() {
		r.Seats = append(r.Seats, seatOf(b, player))
	}
	return r
}

func seatOf(b *board.Board, player events.PlayerID) Seat {
	seat := Seat{Player: player, Team: b.SideOf(player).Team, Role: b.Seat(player).Role}
	if b.Outcome != nil {
		seat.Won, seat.Drew = board.Won(b.Outcome, player), slices.Contains(b.Outcome.Drawn, player)
		seat.VP, seat.CP = b.Points(player)
		seat.Arrived, seat.Fallen = fatesOf(b, player)
		seat.Conceded, seat.Rewards = b.Seat(player).ConcededAt != 0, b.Outcome.Rewards[player]
		for name, counter := range b.Seat(player).Counters {
			if counter.Value != 0 {
				put(&seat.Counters, name, counter.Value)
			}
		}
	}
	if b.StartedAt != 0 {
		for _, unit := range Mustered(b, player) {
			seat.Units = append(seat.Units, unit.ID)
			seat.Points += unit.Cost
		}
	}
	return seat
}

// fatesOf lists a player's units that came after the start, and those that were destroyed.
func fatesOf(b *board.Board, player events.PlayerID) (arrived []string, fallen []events.Fallen) {
	for _, p := range b.Pieces {
		if p.Owner != player || p.Marker {
			continue
		}
		if p.Arrived {
			arrived = append(arrived, string(p.ID))
		}
		switch {
		case p.Status != events.Destroyed:
		case p.FelledBy == "" || p.KilledBy == "" || slices.Contains(b.SideOf(player).Players, p.KilledBy):
			fallen = append(fallen, events.Fallen{Unit: string(p.ID)})
		default:
			fallen = append(fallen, events.Fallen{Unit: string(p.ID), Enemy: p.KilledBy, By: string(p.FelledBy)})
		}
	}
	return arrived, fallen
}

// HasArmy reports whether the game's log lists the player's units.
func (s Seat) HasArmy() bool { return len(s.Units) > 0 }

// EnemiesOf lists the players of the other sides.
func (r *Result) EnemiesOf(player events.PlayerID) (enemies []events.PlayerID) {
	for _, side := range SidesAt(r.Seating()) {
		if !slices.Contains(side.Players, player) {
			enemies = append(enemies, side.Players...)
		}
	}
	return enemies
}

// Players lists who plays, in the order of their seats.
func (r *Result) Players() []events.PlayerID { return PlayersAt(r.Seating()) }

// Seating returns the game's seats as a table.
func (r *Result) Seating() events.Table {
	table := make(events.Table, len(r.Seats))
	for i, seat := range r.Seats {
		table[i] = events.Seated{Player: seat.Player, Team: seat.Team}
	}
	return table
}

// Seat returns a player's seat, or nil.
func (r *Result) Seat(player events.PlayerID) *Seat {
	if i := slices.IndexFunc(r.Seats, func(seat Seat) bool { return seat.Player == player }); i >= 0 {
		return &r.Seats[i]
	}
	return nil
}

// Winners lists who won a game that counts.
func (r *Result) Winners() (players []events.PlayerID) {
	for _, seat := range r.Seats {
		if r.Counts && seat.Won {
			players = append(players, seat.Player)
		}
	}
	return players
}

func (r *Result) tableID() tableID { return tableID{r.Round, r.Table} }

// SameTotals reports whether two finished games have the same players, with the same points.
func (r *Result) SameTotals(other *Result) bool {
	differs := func(seat Seat) bool {
		theirs := other.Seat(seat.Player)
		return theirs == nil || theirs.VP != seat.VP || theirs.CP != seat.CP
	}
	return r.Outcome != "" && other.Outcome != "" && len(r.Seats) == len(other.Seats) && !slices.ContainsFunc(r.Seats, differs)
}
