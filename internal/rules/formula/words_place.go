package formula

import "skald/internal/rules/board"

var placeWords = map[string]word{
	"units": plain(listOf(Unit), (*Env).unitsAt),
	"entered": plain(Test, func(e *Env, p *board.Place) Value {
		e.because(p.EnteredAt)
		return truth(p.EnteredAt != 0)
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
