// Package ruletest tests the rules in the battle log's own words, so that a
// player could check them. It plays on the engine alone, and stores nothing.
//
//	ruletest.Given(t, muster).When("casualties saurus 6").Then("saurus models=14")
package ruletest

import (
	"errors"
	"fmt"
	"slices"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// T is what tests and rapid's properties have in common.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatal(args ...any)
}

// Game is a game under test.
type Game struct {
	History board.History
	// Referee's dice always show their highest face but one.
	Referee game.Referee

	t T
}

// Given plays a log of a shipped scenario.
func Given(t T, log string) *Game {
	t.Helper()
	g := &Game{t: t}
	id, err := game.ScenarioOf(g.parse(log)[0])
	g.must(err)
	pinned, err := catalog.Scenario(id)
	g.must(err)
	return GivenScenario(t, pinned.ScenarioText, log)
}

// GivenScenario plays a log by the text of a scenario file.
func GivenScenario(t T, file, log string) *Game {
	t.Helper()
	g := &Game{t: t}
	pinned, err := catalog.WithSystem("test.yaml", file)
	g.must(err)
	book, err := scenario.Open("test.yaml", pinned)
	g.must(err)
	g.Referee = game.Referee{Book: book, Players: &players{}, Dice: func(sides int) int { return sides - 1 }}
	return g.When(log)
}

// When plays lines that have to be accepted. Each argument may hold several.
func (g *Game) When(logs ...string) *Game {
	g.t.Helper()
	for _, line := range g.parse(logs...) {
		action, err := g.Referee.Decide(&g.History, line)
		g.must(fault.While(err, "action %d (%s)", g.History.Board.Actions+1, line.Verb))
		g.History.Append(action)
	}
	return g
}

// Refuses requires that each of the lines, were it the next, is refused with a code and a cure.
func (g *Game) Refuses(code fault.Code, lines ...string) *Game {
	g.t.Helper()
	for i, line := range g.parse(lines...) {
		_, err := g.Referee.Decide(&g.History, line)
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != code || refusal.Cure == "" {
			g.t.Errorf("%s: got %q (%v), want %q and a cure", lines[i], fault.CodeOf(err), err, code)
		}
	}
	return g
}

func (g *Game) parse(logs ...string) (lines []battlelog.Line) {
	g.t.Helper()
	for _, log := range logs {
		for _, text := range battlelog.Lines(log) {
			line, err := battlelog.Parse(text)
			g.must(err)
			lines = append(lines, line)
		}
	}
	return lines
}

func (g *Game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// players lets anyone join.
type players struct{ names []string }

func playerID(index int) events.PlayerID { return events.PlayerID(fmt.Sprint("p", index+1)) }

func (p *players) Enrol(name string) (events.PlayerID, error) {
	i := slices.IndexFunc(p.names, func(known string) bool { return names.Key(known) == names.Key(name) })
	if i < 0 {
		i, p.names = len(p.names), append(p.names, name)
	}
	return playerID(i), nil
}

func (p *players) Name(id events.PlayerID) string {
	for i, name := range p.names {
		if playerID(i) == id {
			return name
		}
	}
	return ""
}
