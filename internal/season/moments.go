package season

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/state"
)

// mostRounds is how long a game of totals may have lasted, where its scenario sets no end.
const mostRounds = 30

// Moments lists the turns that a game's picture can have: those of its record or, in a
// game of totals, any that the scenario could have had. The book may be nil.
func Moments(book *scenario.Book, g *state.Game, picture *state.Picture) []events.Moment {
	b := &g.History.Board
	last := events.Moment{Round: b.Turn.Round, Turn: b.Turn.Turn}
	if picture.OfTotals {
		rounds := 0
		if book != nil {
			rounds = game.MostRounds(book, *b)
		}
		if rounds == 0 {
			rounds = mostRounds
		}
		last = events.Moment{Round: max(rounds, last.Round), Turn: picture.TurnsPerRound()}
	}
	moments := []events.Moment{{}}
	for round := 1; round <= last.Round; round++ {
		for turn := 1; turn <= picture.TurnsPerRound() && (round < last.Round || turn <= last.Turn); turn++ {
			moments = append(moments, events.Moment{Round: round, Turn: turn})
		}
	}
	return moments
}

// CheckMoment refuses a turn that is not among a game's [Moments], unless its picture has it already.
func CheckMoment(book *scenario.Book, g *state.Game, picture *state.Picture, at events.Moment) error {
	moments, exact := Moments(book, g, picture), picture.Exact(at)
	if slices.Contains(moments, exact) || slices.ContainsFunc(picture.Turns, func(t *state.PictureTurn) bool { return t.At == exact }) {
		return nil
	}
	return fault.New(fault.UnknownName, "game %s has no moment %s", g.Opened.Game, at).
		Try("Its moments run from 0, the start, to %s.", picture.Brief(moments[len(moments)-1]))
}
