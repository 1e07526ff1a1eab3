// Package ruletest tests the rules in the battle log's own words, so that a
// player could check them. It plays on the engine alone, and stores nothing.
//
//	ruletest.Given(t, muster).When("casualties saurus 6").Then("saurus models=14")
package ruletest

import (
	"errors"
	"slices"
	"strings"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/example"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
)

// T is what tests and rapid's properties have in common.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatal(args ...any)
}

// Game is a game under test. Skald's own dice always show their highest face but one.
type Game struct {
	*example.Game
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
	g.Game = example.New(book)
	g.Referee.Dice = func(sides int) int { return sides - 1 }
	return g.When(log)
}

// When plays lines that have to be accepted. Each argument may hold several.
func (g *Game) When(logs ...string) *Game {
	g.t.Helper()
	for _, line := range g.parse(logs...) {
		action, err := g.Referee.Decide(&g.History, line)
		g.must(fault.While(err, "action %d (%s)", g.Board.Actions+1, line.Verb))
		g.Append(action)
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

// ThenReminds checks whether any of the reminders that the game shows now holds some words.
func (g *Game) ThenReminds(words string, want bool) *Game {
	g.t.Helper()
	brief, err := game.Brief(g.Referee.Book, g.Board)
	g.must(err)
	if slices.ContainsFunc(brief.Reminders, func(r events.Text) bool { return strings.Contains(r.Spell(g.Name), words) }) != want {
		g.t.Errorf("a reminder of %q is wanted: %t; there are %q", words, want, brief.Reminders)
	}
	return g
}
