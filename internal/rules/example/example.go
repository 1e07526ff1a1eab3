// Package example plays the battle logs that are kept beside a scenario file,
// and holds each to the scores that its comments expect.
package example

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

const mendOne = "Mend the scenario, or the example."

// Game is a game that is stored nowhere. Skald's own dice show 1 in it, so that it always goes the same way.
type Game struct {
	board.History
	Referee game.Referee

	players []string
}

// New begins a game with no lines.
func New(book *scenario.Book) *Game {
	g := &Game{}
	g.Referee = game.Referee{Book: book, Players: g, Dice: func(int) int { return 1 }}
	return g
}

// Name implements [game.Players].
func (g *Game) Name(id events.PlayerID) string {
	for i, name := range g.players {
		if playerID(i) == id {
			return name
		}
	}
	return string(id)
}

// Enrol implements [game.Players].
func (g *Game) Enrol(name string) (events.PlayerID, error) {
	i := slices.IndexFunc(g.players, func(known string) bool { return names.Key(known) == names.Key(name) })
	if i < 0 {
		i = len(g.players)
		g.players = append(g.players, name)
	}
	return playerID(i), nil
}

func playerID(index int) events.PlayerID { return events.PlayerID(fmt.Sprintf("p%d", index+1)) }

// Record adds one line, or refuses it.
func (g *Game) Record(text string) error {
	line, err := battlelog.Parse(text)
	if err != nil {
		return err
	}
	action, err := g.Referee.Decide(&g.History, line)
	if err == nil {
		g.Append(action)
	}
	return err
}

// Play records a log. The line in a "# refuse" comment must be refused where it
// stands, and each "# expect" must hold at the end. The error tells of the first
// line that does not go as it should, or else of every unmet expectation.
func Play(book *scenario.Book, file, log string) (*Game, error) {
	g := New(book)
	comments := maps.Collect(battlelog.Comments(log))
	lines := maps.Collect(battlelog.Lines(log))
	maps.Copy(lines, comments)

	var expectations []int
	for _, number := range slices.Sorted(maps.Keys(lines)) {
		var err error
		switch verb, rest, _ := strings.Cut(lines[number], " "); {
		case comments[number] == "":
			err = g.Record(lines[number])
		case verb == "expect":
			expectations = append(expectations, number)
		case verb == "refuse" && g.Record(rest) == nil:
			err = fault.New(fault.Impossible, "this line should be refused, and is accepted").Try(mendOne)
		}
		if err != nil {
			return g, fault.At(err, file, number)
		}
	}
	if expectations == nil {
		return g, fault.At(fault.New(fault.Malformed, "the example expects nothing").
			Try(`Add a comment such as "# expect winner=Amber".`), file, 1)
	}
	var unmet []error
	for _, number := range expectations {
		for _, err := range g.expect(comments[number]) {
			unmet = append(unmet, fault.At(err, file, number))
		}
	}
	return g, errors.Join(unmet...)
}
