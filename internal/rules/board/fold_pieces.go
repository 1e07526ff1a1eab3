package board

import (
	"slices"

	"skald/events"
)

func (b *Board) foldPiece(effect events.Effect) {
	switch e := effect.(type) {
	case events.Mustered:
		b.Pieces = grown(b.Pieces, &Piece{
			ID: e.Unit, Owner: e.Owner, Name: e.Name, Kind: e.Type, Size: e.Models, Profile: e.Profile,
			Cost: e.Cost, Flags: e.Flags, Keys: e.Keys, Arrived: b.StartedAt > 0,
			Wounds: Fact{Value: e.Models * e.Profile}, Place: e.Place, Visited: []events.Ref{e.Place}, Status: events.Active,
		})
	case events.Placed:
		owner, _ := e.Marker.Split()
		b.Pieces = grown(b.Pieces, &Piece{
			ID: e.Marker, Marker: true, Owner: owner, Kind: e.Kind, Size: 1, Profile: e.Wounds,
			Wounds: Fact{Value: e.Wounds}, Place: e.Place, At: e.At, Status: events.Active,
		})
	case events.Described:
		piece := b.editPiece(e.Piece)
		piece.Name, piece.Says = e.Name, e.Says
	case events.Moved:
		b.move(e)
	case events.Wounded:
		piece := b.editPiece(e.Piece)
		piece.Wounds = b.added(piece.Wounds, -e.Wounds)
		if e.By != "" {
			piece.Dealt = with(piece.Dealt, e.By, piece.Dealt[e.By]+e.Wounds)
		}
	case events.Healed:
		piece := b.editPiece(e.Piece)
		piece.Wounds = b.added(piece.Wounds, e.Wounds)
	case events.Left:
		piece := b.editPiece(e.Piece)
		piece.Status, piece.Edge, piece.KilledBy, piece.LeftAt = e.As, e.Edge, e.By, b.Actions
		piece.FelledBy, piece.LeftRound, piece.LeftTurn = e.ByUnit, b.Turn.Round, b.Turn.Turn
		piece.Place, piece.InZone, piece.At, piece.Holder = "", 0, nil, ""
	case events.Marked:
		piece, state := b.editPiece(e.Piece), b.fact(1)
		if e.Off {
			state.Value = 0
		}
		piece.States = with(piece.States, e.State, state)
	case events.Taken:
		marker := b.editPiece(e.Marker)
		marker.Holder, marker.MovedAt = e.Unit, b.Actions
	case events.Dropped:
		b.editPiece(e.Marker).Holder = ""
	}
}

func (b *Board) move(e events.Moved) {
	piece := b.editPiece(e.Piece)
	piece.Place, piece.InZone, piece.At, piece.MovedAt = e.Place, e.Models, e.At, b.Actions
	if piece.Marker {
		return
	}
	if !slices.Contains(piece.Visited, e.Place) {
		piece.Visited = grown(piece.Visited, e.Place)
	}
	if b.Place(e.Place).EnteredAt == 0 {
		place := b.editPlace(e.Place)
		for _, other := range b.Places {
			place.Entered += min(other.EnteredAt, 1)
		}
		place.EnteredAt = b.Actions
	}
	for _, held := range b.HeldBy(e.Piece) {
		b.move(events.Moved{Piece: held.ID, Place: e.Place, At: e.At})
	}
}

func (b *Board) editPiece(id events.Ref) *Piece {
	return edit(&b.Pieces, func(p *Piece) bool { return p.ID == id })
}
