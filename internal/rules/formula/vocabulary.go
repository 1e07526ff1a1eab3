package formula

import (
	"maps"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// word is something that can be asked of a value.
type word struct {
	gives   Type
	choices []string
	uses    map[string]bool // of a term
	// In brackets it takes a quoted name (or several), or a value, or nothing.
	names   Noun
	several bool
	takes   []Type
	answer  func(e *Env, self Value, args []Value) Value
}

var vocabulary = merged(gameVocabulary, seasonVocabulary)

var gameVocabulary = map[Type]map[string]word{
	game:   gameWords,
	Side:   sideWords,
	Unit:   unitWords,
	Marker: markerWords,
	Place:  placeWords,
	Roll:   rollWords,
	Card:   cardWords,
}

var seasonVocabulary = map[Type]map[string]word{
	season:     seasonWords,
	Player:     playerWords,
	Team:       teamWords,
	Result:     merged(resultWords, fieldedWords),
	RosterUnit: rosterUnitWords,
	Land:       landWords,
}

func merged[K comparable, V any](sets ...map[K]V) map[K]V {
	all := map[K]V{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}

// plain makes a word that takes nothing.
func plain[T any](gives Type, answer func(*Env, T) Value) word {
	return word{gives: gives, answer: func(e *Env, self Value, _ []Value) Value { return answer(e, as[T](self)) }}
}

// naming makes a word that takes one quoted name.
func naming[T any](noun Noun, gives Type, answer func(*Env, T, string) Value) word {
	return word{gives: gives, names: noun, answer: func(e *Env, self Value, args []Value) Value {
		return answer(e, as[T](self), as[string](args[0]))
	}}
}

// aboutSide makes a word that takes a side.
func aboutSide[T any](gives Type, answer func(*Env, T, events.Side) Value) word {
	return word{gives: gives, takes: []Type{Side}, answer: func(e *Env, self Value, args []Value) Value {
		return answer(e, as[T](self), as[events.Side](args[0]))
	}}
}

// list makes a list of the items that pass a test.
func list[T any](e *Env, items []T, test func(T) bool) Value {
	var values []Value
	if e.step(len(items)/scanned + 1) {
		for _, item := range items {
			if test(item) {
				values = append(values, Value{ref: item})
			}
		}
	}
	return Value{ref: values}
}

// called reports whether a marker or place has this name or kind.
func called(name string, id events.Ref, kind string) bool {
	_, own := id.Split()
	return kind == name || own == name
}

func has(side events.Side, player events.PlayerID) bool { return slices.Contains(side.Players, player) }

var gameWords = map[string]word{
	"round": plain(Number, func(e *Env, _ any) Value { return whole(e.Board.Turn.Round) }),
	"sides": plain(listOf(Side), func(e *Env, _ any) Value {
		return list(e, e.Board.Sides, func(events.Side) bool { return true })
	}),
	"units": plain(listOf(Unit), func(e *Env, _ any) Value { return list(e, e.Board.Pieces, isUnit) }),
	"places": naming(PlaceName, listOf(Place), func(e *Env, _ any, name string) Value {
		return list(e, e.Board.Places, func(p *board.Place) bool { return called(name, p.ID, p.Kind) })
	}),
	"markers": naming(MarkerName, listOf(Marker), func(e *Env, _ any, name string) Value {
		return list(e, e.Board.Pieces, func(p *board.Piece) bool { return p.Marker && called(name, p.ID, p.Kind) })
	}),
	"roll": rollWord,
}

// rollWord gives the rolls made for its owner: a side, unit or place, or the whole game.
var rollWord = word{gives: Roll, names: TableName, answer: func(e *Env, self Value, args []Value) Value {
	roll := e.Board.Roll(as[string](args[0]), self.ID())
	e.because(roll.Action)
	return Value{ref: roll}
}}

var rollWords = map[string]word{
	"count":  plain(Number, func(_ *Env, r board.Roll) Value { return whole(r.Count) }),
	"total":  plain(Number, func(_ *Env, r board.Roll) Value { return whole(r.Total) }),
	"round":  plain(Number, func(_ *Env, r board.Roll) Value { return whole(r.Round) }),
	"result": plain(Word, func(_ *Env, r board.Roll) Value { return Value{ref: r.Latest.Result} }),
	"says":   plain(Word, func(_ *Env, r board.Roll) Value { return Value{ref: r.Latest.Says} }),
	"face": plain(Number, func(_ *Env, r board.Roll) Value {
		if r.Count == 0 {
			return Value{}
		}
		return whole(r.Latest.Faces[0])
	}),
}
