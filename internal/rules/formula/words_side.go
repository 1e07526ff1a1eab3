package formula

import (
	"slices"
	"strings"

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
	"plays": naming(Role, Test, func(e *Env, s events.Side, role string) Value { return truth(e.Board.Seat(s.Players[0]).Role == role) }),
	"named": naming(PlayerOption, Test, func(e *Env, s events.Side, option string) Value {
		return truth(slices.ContainsFunc(s.Players, func(p events.PlayerID) bool { return string(p.Text()) == e.Board.Options[option] }))
	}),
	"wonDecisively": plain(Test, func(e *Env, s events.Side) Value {
		outcome := e.Board.Outcome
		return truth(outcome != nil && outcome.Result == events.Decisive && board.Won(outcome, s.Players[0]))
	}),
	"streak": naming(StreakName, Number, func(e *Env, s events.Side, name string) Value {
		return whole(e.read(e.Board.Memory[StreakKey(name, e.Board.SideOf(s.Players[0]).Players[0])]))
	}),
	"controlled": plain(listOf(Place), func(e *Env, s events.Side) Value {
		return list(e, e.Board.Places, func(p *board.Place) bool { return e.controls(s, p) })
	}),
	"controls": {gives: Test, names: PlaceName, takes: []Type{Place}, answer: func(e *Env, self Value, where []Value) Value {
		side := as[events.Side](self)
		if place, isPlace := where[0].ref.(*board.Place); isPlace {
			return truth(e.controls(side, place))
		}
		name := as[string](where[0])
		e.step(len(e.Board.Places) / scanned)
		held := func(p *board.Place) bool { return called(name, p.ID, p.Kind) && e.controls(side, p) }
		return truth(slices.ContainsFunc(e.Board.Places, held))
	}},
	"first": plain(Test, func(e *Env, s events.Side) Value { return truth(has(e.Board.Sides[0], s.Players[0])) }),
	"chose": naming(Choice, Test, func(e *Env, s events.Side, choice string) Value {
		name, value, _ := strings.Cut(choice, "=")
		return truth(slices.ContainsFunc(s.Players, func(p events.PlayerID) bool { return e.Board.Seat(p).Choices[name] == value }))
	}),
	"hand":      pile(events.HandPile),
	"scored":    pile(events.ScoredPile),
	"discarded": pile(events.DiscardPile),
	"wiped":     plain(Test, func(e *Env, s events.Side) Value { return truth(e.wiped(s)) }),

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

// StreakKey is where the board remembers a streak of the side that a player heads.
func StreakKey(name string, player events.PlayerID) string {
	return "streak/" + name + "/" + string(player)
}

func sumOverSeats(amount func(*Env, *board.Seat) int) word {
	return plain(Number, func(e *Env, s events.Side) Value {
		e.step(len(e.Board.Score) / scanned)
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
	e.step(len(e.Board.Pieces) / scanned)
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
			listed = listed || !piece.Arrived
			gone = append(gone, piece.LeftAt)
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
