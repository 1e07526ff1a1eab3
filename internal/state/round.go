package state

import (
	"maps"
	"slices"

	"skald/events"
)

// Round is a round as it stands, with its tables as they are now.
type Round struct {
	events.RoundPaired
	Forfeits        map[int][]events.PlayerID // by table
	Closed, Carried bool
}

// Rounds is a campaign's rounds, in order.
type Rounds []*Round

func (all Rounds) clone() Rounds {
	clone := make(Rounds, len(all))
	for i, r := range all {
		clone[i] = new(*r)
	}
	return clone
}

func (all *Rounds) fold(payload events.Payload) {
	switch e := payload.(type) {
	case events.RoundPaired:
		*all = append(*all, &Round{RoundPaired: e})
	case events.TableSet:
		all.Number(e.Round).set(e)
	case events.Forfeited:
		r := all.Number(e.Round)
		r.Forfeits = maps.Clone(r.Forfeits)
		put(&r.Forfeits, e.Table, e.Players)
	case events.RoundClosed:
		r := all.Number(e.Round)
		r.Closed, r.Carried, r.Byes, r.Away = true, e.Carried, e.Byes, Except(r.Away, e.Byes)
	case events.ByeGiven:
		r := all.Number(e.Round)
		r.Byes = append(slices.Clip(r.Byes), e.Player)
		r.Away = Except(r.Away, []events.PlayerID{e.Player})
	case events.RoundCancelled:
		*all = (*all)[:e.Round-1]
	}
}

func (r *Round) set(e events.TableSet) {
	r.Tables = slices.Clone(r.Tables)
	if e.Table > len(r.Tables) {
		r.Tables = append(r.Tables, nil)
	}
	seated := PlayersAt(e.Seats)
	if r.Bracket != nil {
		r.moveInBracket(PlayersAt(r.Tables[e.Table-1]), seated)
	}
	r.Tables[e.Table-1] = e.Seats
	r.Byes = append(Except(r.Byes, seated), e.Byes...)
	r.Away = append(Except(r.Away, seated), e.Away...)
}

// moveInBracket has whoever takes a seat change places with the one who left it. A player without a seed takes theirs too.
// Of the two events of a swap between tables, the first moves both players.
func (r *Round) moveInBracket(were, are []events.PlayerID) {
	leaving, coming := Except(were, are), Except(are, were)
	if len(leaving) != 1 || len(coming) != 1 || r.seatedTwice(leaving[0]) {
		return
	}
	r.Bracket = exchanged(r.Bracket, leaving[0], coming[0])
	if !slices.Contains(r.Seeds, coming[0]) {
		r.Seeds = exchanged(r.Seeds, leaving[0], coming[0])
	}
}

func (r *Round) seatedTwice(player events.PlayerID) bool {
	seated := PlayersAt(slices.Concat(r.Tables...))
	return len(seated)-len(Except(seated, []events.PlayerID{player})) > 1
}

func exchanged(players []events.PlayerID, a, b events.PlayerID) []events.PlayerID {
	players = slices.Clone(players)
	for i, player := range players {
		switch player {
		case a:
			players[i] = b
		case b:
			players[i] = a
		}
	}
	return players
}

// Number returns a round, or nil.
func (all Rounds) Number(n int) *Round {
	if n < 1 || n > len(all) {
		return nil
	}
	return all[n-1]
}

// Open returns the round that is being played, or nil.
func (all Rounds) Open() *Round {
	if r := all.Number(len(all)); r != nil && !r.Closed {
		return r
	}
	return nil
}

// OfStage lists the rounds of a stage so far.
func (all Rounds) OfStage(stage int) Rounds {
	return slices.DeleteFunc(slices.Clone(all), func(r *Round) bool { return r.Stage != stage })
}

// TableOf returns the number of a player's table, or 0.
func (r *Round) TableOf(player events.PlayerID) int {
	return 1 + slices.IndexFunc(r.Tables, func(t events.Table) bool {
		return slices.ContainsFunc(t, func(seat events.Seated) bool { return seat.Player == player })
	})
}

// Allows reports whether a scenario may be played in the round.
func (r *Round) Allows(scenario string) bool {
	return len(r.Scenarios) == 0 || slices.Contains(r.Scenarios, scenario)
}

// PlayersAt lists who sits at a table.
func PlayersAt(t events.Table) []events.PlayerID {
	players := make([]events.PlayerID, len(t))
	for i, seat := range t {
		players[i] = seat.Player
	}
	return players
}

// TableOfPlayers makes a table with no roles or teams.
func TableOfPlayers(players ...events.PlayerID) events.Table {
	table := make(events.Table, len(players))
	for i, player := range players {
		table[i].Player = player
	}
	return table
}
