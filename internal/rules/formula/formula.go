// Package formula is the small typed language in which a scenario file asks
// questions about a game, and a campaign file about a season. expr parses it; this package checks and runs it,
// because a formula must be bounded in its work, exact in its arithmetic, and
// able to say which actions its answer rests on.
package formula

import (
	"strconv"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/scoreboard"
)

// Type is the type of a formula's answer.
type Type string

// The types of the language.
const (
	Number Type = "number"
	Test   Type = "test"
	Word   Type = "word"
	Side   Type = "side"
	Unit   Type = "unit"
	Marker Type = "marker"
	Place  Type = "place"
	Roll   Type = "roll"
	Card   Type = "card"

	// List stands, as what is wanted, for a list of anything.
	List Type = "list"
	// game is what a bare word belongs to.
	game Type = "game"
)

const listPrefix = "list of "

func listOf(item Type) Type { return listPrefix + item }

// Item returns the type of a list's items, or "" if it is no list.
func (t Type) Item() Type {
	if len(t) > len(listPrefix) && t[:len(listPrefix)] == listPrefix {
		return t[len(listPrefix):]
	}
	return ""
}

// Value is an answer. Its type is known from the formula.
type Value struct {
	// n is a test as 0 or 1, or a number in whole hundredths, so that costs are exact.
	n   int
	ref any
}

// scale is the hundredths in one.
const scale = 100

// OfPiece is a unit or marker, as "it".
func OfPiece(piece *board.Piece) Value { return Value{ref: piece} }

func whole(n int) Value { return Value{n: n * scale} }

func truth(b bool) Value {
	if b {
		return Value{n: 1}
	}
	return Value{}
}

// as unwraps a value whose type the compiler has checked.
func as[T any](v Value) T {
	unwrapped, _ := v.ref.(T)
	return unwrapped
}

// ID tells one item of a list from the others.
func (v Value) ID() string {
	switch item := v.ref.(type) {
	case *board.Piece:
		return string(item.ID)
	case *board.Place:
		return string(item.ID)
	case board.Card:
		return item.Card
	case events.Side:
		return string(item.Players[0])
	case *scoreboard.Holder:
		return string(item.Player) + item.Team + item.Unit
	case *scoreboard.Land:
		return item.ID
	case *scoreboard.Part:
		return string(item.ID) + "/" + string(item.Holder.Player)
	}
	return ""
}

// Expr is a formula in a scenario file. [Language.Bind] makes it ready to be
// asked. One that the file left out answers zero, false or nothing.
type Expr struct {
	Source string
	node
}

// node is a checked piece of a formula.
type node struct {
	typ  Type
	eval func(*Env) Value
	// choices are the words that it can be, where those are known.
	choices []string
	// uses holds the words and quoted names of a whole formula, and of its terms.
	uses map[string]bool
}

// UnmarshalText keeps the source for binding.
func (x *Expr) UnmarshalText(text []byte) error {
	x.Source = string(text)
	return nil
}

// Given reports whether the file has this formula.
func (x *Expr) Given() bool { return x.Source != "" }

// Uses reports whether a bound formula, or a term in it, has a word or a quoted name.
func (x *Expr) Uses(word string) bool { return x.uses[word] }

// Fixed returns the whole number that is all of a formula, if one is.
func (x *Expr) Fixed() (n int, fixed bool) {
	n, err := strconv.Atoi(x.Source)
	return n, err == nil
}

// Type returns the type of a bound formula.
func (x *Expr) Type() Type { return x.typ }
