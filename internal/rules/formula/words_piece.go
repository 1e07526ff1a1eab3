package formula

import (
	"maps"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

var unitWords = withPieceWords(map[string]word{
	"type": plain(Word, func(_ *Env, p *board.Piece) Value { return Value{ref: p.Kind} }),
	"cost": plain(Number, func(_ *Env, p *board.Piece) Value { return Value{n: p.Cost} }),
	"size": plain(Number, func(_ *Env, p *board.Piece) Value { return whole(p.Size) }),
	"models": plain(Number, func(e *Env, p *board.Piece) Value {
		e.read(p.Wounds)
		return whole(p.Models())
	}),
	"present": plain(Number, func(e *Env, p *board.Piece) Value {
		e.read(p.Wounds)
		return whole(p.ModelsThere())
	}),
	"exited": {gives: Test, names: Edge, several: true, answer: func(e *Env, self Value, edges []Value) Value {
		unit := as[*board.Piece](self)
		e.because(unit.LeftAt)
		return truth(slices.Contains(edges, Value{ref: unit.Edge}))
	}},
	"of":  aboutSide(Test, func(_ *Env, p *board.Piece, s events.Side) Value { return truth(has(s, p.Owner)) }),
	"has": naming(KeyName, Test, func(_ *Env, p *board.Piece, key string) Value { return truth(p.Keys[key] != "") }),
	"visited": naming(PlaceName, Test, func(e *Env, p *board.Piece, name string) Value {
		return truth(slices.ContainsFunc(p.Visited, func(id events.Ref) bool { return called(name, id, e.Board.Place(id).Kind) }))
	}),
	"roll": rollWord,
})

var markerWords = withPieceWords(map[string]word{
	"name": plain(Word, func(_ *Env, p *board.Piece) Value { return Value{ref: p.Name} }),
	"says": plain(Word, func(_ *Env, p *board.Piece) Value { return Value{ref: p.Says} }),
	"held": plain(Test, func(e *Env, p *board.Piece) Value {
		e.because(p.MovedAt)
		return truth(p.Holder != "")
	}),
	"holder": plain(listOf(Unit), func(e *Env, marker *board.Piece) Value {
		e.because(marker.MovedAt)
		return list(e, e.Board.Pieces, func(p *board.Piece) bool { return p.ID == marker.Holder })
	}),
	"recoveredBy": leftBy(events.Exited),
})

// withPieceWords adds the words that units and markers share.
func withPieceWords(words map[string]word) map[string]word {
	maps.Copy(words, map[string]word{
		"wounds":             plain(Number, func(e *Env, p *board.Piece) Value { return e.number(e.read(p.Wounds) * scale) }),
		"profile":            plain(Number, func(_ *Env, p *board.Piece) Value { return whole(p.Profile) }),
		"active":             hasStatus(events.Active),
		"destroyed":          hasStatus(events.Destroyed),
		"destroyedThisRound": destroyedLately(func(p *board.Piece, now events.TurnBegan) bool { return p.LeftRound == now.Round }),
		"destroyedThisTurn": destroyedLately(func(p *board.Piece, now events.TurnBegan) bool {
			return p.LeftRound == now.Round && p.LeftTurn == now.Turn
		}),
		"killedBy": leftBy(events.Destroyed),
		"woundsBy": aboutSide(Number, func(e *Env, p *board.Piece, s events.Side) Value {
			e.read(p.Wounds)
			total := 0
			for _, player := range s.Players {
				total += p.Dealt[player]
			}
			return e.number(total * scale)
		}),
		"is": {gives: Test, names: Trait, several: true, answer: func(e *Env, self Value, traits []Value) Value {
			piece := as[*board.Piece](self)
			return truth(slices.ContainsFunc(traits, func(trait Value) bool { return e.is(piece, as[string](trait)) }))
		}},
		"at": {gives: Test, names: PlaceName, takes: []Type{Place, listOf(Place)}, answer: func(e *Env, self Value, where []Value) Value {
			return truth(e.at(as[*board.Piece](self), where[0]))
		}},
	})
	return words
}

func hasStatus(status events.Status) word {
	return plain(Test, func(e *Env, p *board.Piece) Value {
		e.because(p.LeftAt)
		return truth(p.Status == status)
	})
}

func destroyedLately(recent func(*board.Piece, events.TurnBegan) bool) word {
	return plain(Test, func(e *Env, p *board.Piece) Value {
		e.because(p.LeftAt)
		return truth(p.Status == events.Destroyed && recent(p, e.Board.Turn))
	})
}

func leftBy(status events.Status) word {
	return aboutSide(Test, func(e *Env, p *board.Piece, s events.Side) Value {
		e.because(p.LeftAt)
		return truth(p.Status == status && has(s, p.KilledBy))
	})
}

// is asks the state first, since a flag may be a state that can be taken off.
func (e *Env) is(piece *board.Piece, trait string) bool {
	if state, marked := piece.States[trait]; marked {
		return e.read(state) != 0
	}
	return piece.Kind == trait || slices.Contains(piece.Flags, trait)
}

func (e *Env) at(piece *board.Piece, where Value) (there bool) {
	e.step(len(e.Board.Places) / scanned)
	place := e.Board.Place(piece.Place)
	if place == nil {
		return false
	}
	switch sought := where.ref.(type) {
	case string:
		there = called(sought, place.ID, place.Kind)
	case *board.Place:
		there = sought.ID == place.ID
	case []Value:
		there = slices.ContainsFunc(sought, func(v Value) bool { return as[*board.Place](v).ID == place.ID })
	}
	if there {
		e.because(piece.MovedAt)
	}
	return there
}
