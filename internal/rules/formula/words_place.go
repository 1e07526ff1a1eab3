package formula

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// controlWords mean nothing without a mechanism that gives control.
var controlWords = []string{"controls", "controlled", "controller"}

var placeWords = map[string]word{
	"units": plain(listOf(Unit), (*Env).unitsAt),
	"entered": plain(Test, func(e *Env, p *board.Place) Value {
		e.because(p.EnteredAt)
		return truth(p.EnteredAt != 0)
	}),
	"name": plain(Word, func(_ *Env, p *board.Place) Value {
		_, name := p.ID.Split()
		return Value{ref: name}
	}),
	"controlled": plain(Test, func(e *Env, p *board.Place) Value {
		e.because(p.ControlledAt)
		return truth(p.Controller != "")
	}),
	"controller": plain(listOf(Side), func(e *Env, p *board.Place) Value {
		return list(e, e.Board.Sides, func(s events.Side) bool { return e.controls(s, p) })
	}),
	"destroyed": plain(Test, func(e *Env, p *board.Place) Value {
		e.because(p.RazedAt)
		return truth(p.RazedAt != 0)
	}),
	"destroyedBy": aboutSide(Test, func(e *Env, p *board.Place, s events.Side) Value {
		e.because(p.RazedAt)
		return truth(has(s, p.RazedBy))
	}),
	"roll": rollWord,
}

func (e *Env) unitsAt(place *board.Place) Value {
	return list(e, e.Board.Pieces, func(p *board.Piece) bool {
		if p.Marker || p.Place != place.ID {
			return false
		}
		e.because(p.MovedAt)
		return true
	})
}

// controls is true of each player of a team that has the place.
func (e *Env) controls(s events.Side, place *board.Place) bool {
	if place.Controller == "" || !slices.ContainsFunc(e.Board.SideOf(place.Controller).Players, func(p events.PlayerID) bool { return has(s, p) }) {
		return false
	}
	e.because(place.ControlledAt)
	return true
}
