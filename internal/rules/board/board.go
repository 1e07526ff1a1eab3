// Package board is the state of one game, and the fold that builds it from
// effects. It consults no rule.
package board

import (
	"slices"

	"skald/events"
)

// Board is a game at one moment. A copy of a Board is a snapshot: the fold
// replaces whatever it changes, and never writes through a slice, map or pointer.
type Board struct {
	Actions int         // the number of the latest action
	Digest  events.Hash // of the lines in force
	events.Chosen
	Played string `json:",omitempty"`
	Stake  string `json:",omitempty"`

	Seats  []Seat
	Pieces []*Piece      `json:",omitempty"`
	Sides  []events.Side `json:",omitempty"` // in turn order
	Places []*Place      `json:",omitempty"`

	StartedAt int // the number of the start action; 0 while mustering
	Turn      events.TurnBegan
	Awaiting  string `json:",omitempty"` // the dice table without which play cannot go on

	Rolls  map[string]Roll `json:",omitempty"`
	Memory map[string]Fact `json:",omitempty"`
	Owed   []events.Debt   `json:",omitempty"`

	Sketch Sketch `json:",omitzero"`

	// Score is stored as rows of its own, and not in the snapshot.
	Score   []*events.ScoreLine `json:"-"`
	Outcome *events.Finished    `json:",omitempty"`
}

// Fact is a number, and the actions that made it what it is.
type Fact struct {
	Value   int
	Actions []int `json:",omitempty"`
}

// Seat is a player at the table.
type Seat struct {
	events.Seated
	Counters   map[string]Fact `json:",omitempty"`
	Cards      []Card          `json:",omitempty"` // those that have left the deck
	ConcededAt int             `json:",omitempty"`
}

// Card is one of a player's cards, and its latest move.
type Card struct {
	events.CardMoved
	Round  int
	Action int
}

// Pile returns the player's cards on a pile.
func (s *Seat) Pile(pile events.Pile) []Card {
	return slices.DeleteFunc(slices.Clone(s.Cards), func(c Card) bool { return c.To != pile })
}

// Place is somewhere that a piece can be.
type Place struct {
	events.Place
	EnteredAt int `json:",omitempty"` // the action by which a unit first came
	Entered   int `json:",omitempty"` // how many places had been entered before that

	Controller   events.PlayerID `json:",omitempty"` // or their team
	ControlledAt int             `json:",omitempty"`
	RazedAt      int             `json:",omitempty"`
	RazedBy      events.PlayerID `json:",omitempty"`
}

// Roll sums up the rolls on one table, in all or for one player, unit or place.
type Roll struct {
	Count  int
	Total  int // of the first faces
	Round  int // of the latest roll
	Action int // likewise
	Latest events.Rolled
}

// Playing reports whether the game has started and is not over.
func (b *Board) Playing() bool { return b.StartedAt > 0 && b.Outcome == nil }

// Seat returns a player's seat, or nil.
func (b *Board) Seat(player events.PlayerID) *Seat {
	for i := range b.Seats {
		if b.Seats[i].Player == player {
			return &b.Seats[i]
		}
	}
	return nil
}

// Players lists the players in the order in which they came.
func (b *Board) Players() []events.PlayerID {
	players := make([]events.PlayerID, len(b.Seats))
	for i, seat := range b.Seats {
		players[i] = seat.Player
	}
	return players
}

// SideOf returns the player's team, or else the player alone.
func (b *Board) SideOf(player events.PlayerID) events.Side {
	for _, side := range b.Sides {
		if slices.Contains(side.Players, player) {
			return side
		}
	}
	return events.Side{Players: []events.PlayerID{player}}
}

// Opponents lists everyone who is not on the player's side.
func (b *Board) Opponents(player events.PlayerID) []events.PlayerID {
	allies := b.SideOf(player).Players
	return slices.DeleteFunc(b.Players(), func(p events.PlayerID) bool { return slices.Contains(allies, p) })
}

// Piece returns a unit or marker, or nil.
func (b *Board) Piece(id events.Ref) *Piece {
	for _, piece := range b.Pieces {
		if piece.ID == id {
			return piece
		}
	}
	return nil
}

// Select returns the pieces that pass a test, in the order in which they came.
func (b *Board) Select(test func(*Piece) bool) (pieces []*Piece) {
	for _, piece := range b.Pieces {
		if test(piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// HeldBy returns the markers that a unit holds.
func (b *Board) HeldBy(unit events.Ref) []*Piece {
	return b.Select(func(p *Piece) bool { return p.Holder == unit })
}

// Markers returns the markers of a kind, those that have left the game too.
func (b *Board) Markers(kind string) []*Piece {
	return b.Select(func(p *Piece) bool { return p.IsMarker(kind) })
}

// UnitsAt returns the units in a place.
func (b *Board) UnitsAt(place events.Ref) []*Piece {
	return b.Select(func(p *Piece) bool { return !p.Marker && p.Place == place })
}

// PlacesOf returns the places of a kind.
func (b *Board) PlacesOf(kind string) []*Place {
	return slices.DeleteFunc(slices.Clone(b.Places), func(p *Place) bool { return p.Kind != kind })
}

// Place returns a place, or nil.
func (b *Board) Place(id events.Ref) *Place {
	for _, place := range b.Places {
		if place.ID == id {
			return place
		}
	}
	return nil
}

// Roll sums up the rolls on a table for a player, unit or place, or with "" all of them.
func (b *Board) Roll(table, subject string) Roll { return b.Rolls[rollKey(table, subject)] }

func rollKey(table, subject string) string { return table + "/" + subject }

// Points adds up a player's score lines.
func (b *Board) Points(player events.PlayerID) (victory, control int) {
	for _, line := range b.Score {
		switch {
		case line.Player != player:
		case line.Control:
			control += line.Points
		default:
			victory += line.Points
		}
	}
	return victory, control
}

// Won reports whether a player is, or is one of, an outcome's winners.
func Won(outcome *events.Finished, player events.PlayerID) bool {
	return outcome.Winner != nil && slices.Contains(outcome.Winner.Players, player)
}

// Owner returns the player whose place this is, or "".
func (p *Place) Owner() events.PlayerID {
	owner, _ := p.ID.Split()
	return owner
}

// Label names a marker or place in prose: "Jade's track".
func Label(ref events.Ref) events.Text {
	owner, name := ref.Split()
	if owner == "" {
		return events.Literal(name)
	}
	return owner.Text() + "'s " + events.Literal(name)
}

// SideLabel names a team or its players in prose.
func SideLabel(side events.Side) (label events.Text) {
	if side.Team != "" {
		return events.Literal(side.Team)
	}
	for i, player := range side.Players {
		if i > 0 {
			label += " and "
		}
		label += player.Text()
	}
	return label
}
