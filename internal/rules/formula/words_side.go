package formula

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

var sideWords = map[string]word{
	"enemy": plain(Side, func(e *Env, s events.Side) Value {
		return Value{ref: events.Side{Players: e.Board.Opponents(s.Players[0])}}
	}),
	"vp": sumOverSeats(func(e *Env, seat *board.Seat) int {
		victory, _ := e.Board.Points(seat.Player)
		return victory
	}),
	"cp": sumOverSeats(func(e *Env, seat *board.Seat) int {
		_, control := e.Board.Points(seat.Player)
		return control
	}),
	"counter": naming(Counter, Number, func(e *Env, s events.Side, counter string) Value {
		total := 0
		for _, player := range s.Players {
			total += e.read(e.Board.Seat(player).Counters[counter])
		}
		return e.number(total * scale)
	}),
	"conceded": plain(Test, func(e *Env, s events.Side) Value {
		return truth(e.Board.Seat(s.Players[0]).ConcededAt != 0)
	}),
	"acting": plain(Test, func(e *Env, s events.Side) Value {
		acting := e.Board.Turn.Players
		return truth(acting == nil || slices.Contains(acting, s.Players[0]))
	}),
	"wiped": plain(Test, func(e *Env, s events.Side) Value { return truth(e.wiped(s)) }),

	"units":    ownPieces(Unit, func(_ *Env, p *board.Piece) bool { return isUnit(p) }),
	"mustered": ownPieces(Unit, func(_ *Env, p *board.Piece) bool { return !p.Marker && !p.Arrived }),
	"lost": ownPieces(Unit, func(e *Env, p *board.Piece) bool {
		if !isUnit(p) || p.Active() {
			return false
		}
		e.because(p.LeftAt)
		return true
	}),
	"held": plain(listOf(Marker), func(e *Env, s events.Side) Value {
		return list(e, e.Board.Pieces, func(p *board.Piece) bool { return e.heldBy(p, s) })
	}),
	"places": naming(PlaceName, listOf(Place), func(e *Env, s events.Side, name string) Value {
		return list(e, e.Board.Places, func(p *board.Place) bool { return has(s, p.Owner()) && called(name, p.ID, p.Kind) })
	}),
	"markers": naming(MarkerName, listOf(Marker), func(e *Env, s events.Side, name string) Value {
		return list(e, e.Board.Pieces, func(p *board.Piece) bool {
			return p.Marker && has(s, p.Owner) && called(name, p.ID, p.Kind)
		})
	}),
	"roll": rollWord,
}

func sumOverSeats(amount func(*Env, *board.Seat) int) word {
	return plain(Number, func(e *Env, s events.Side) Value {
		total := 0
		for _, player := range s.Players {
			total += amount(e, e.Board.Seat(player))
		}
		return e.number(total * scale)
	})
}

func ownPieces(item Type, test func(*Env, *board.Piece) bool) word {
	return plain(listOf(item), func(e *Env, s events.Side) Value {
		return list(e, e.Board.Pieces, func(p *board.Piece) bool { return has(s, p.Owner) && test(e, p) })
	})
}

// isUnit leaves out a replaced unit, which is neither lost nor surviving.
func isUnit(p *board.Piece) bool { return !p.Marker && p.Status != events.Replaced }

// wiped reports whether a side has no unit left. One of its players who listed
// no army may have any number on the table, so then it has not.
func (e *Env) wiped(s events.Side) bool {
	var gone []int
	for _, player := range s.Players {
		listed := false
		for _, piece := range e.Board.Pieces {
			if piece.Marker || piece.Owner != player {
				continue
			}
			if piece.Active() {
				return false
			}
			listed, gone = listed || !piece.Arrived, append(gone, piece.LeftAt)
		}
		if !listed {
			return false
		}
	}
	e.because(gone...)
	return true
}

func (e *Env) heldBy(marker *board.Piece, s events.Side) bool {
	if marker.Holder == "" || !has(s, e.Board.Piece(marker.Holder).Owner) {
		return false
	}
	e.because(marker.MovedAt)
	return true
}
