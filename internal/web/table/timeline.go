package table

import (
	"slices"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/view"
)

// Timeline is every action of a game, in the order of play.
type Timeline []view.Step

// undoable returns the zero Step if there is nothing to take back.
func (t Timeline) undoable() view.Step {
	for _, step := range slices.Backward(t) {
		if step.InForce && step.Round > 0 {
			return step
		}
	}
	return view.Step{}
}

// ToldStep is an action in a player's words.
type ToldStep struct {
	view.Step
	Words string
}

// Teller is part of a page that tells a game's actions.
type Teller struct{ Names wording.Names }

// InWords tells a line.
func (t Teller) InWords(line string) string { return t.Names.Action(line) }

// Tell puts an action in words, and leaves out what it led to where that says the same.
func (t Teller) Tell(step view.Step) ToldStep {
	words := t.InWords(step.Line)
	step.LedTo = slices.DeleteFunc(slices.Clone(step.LedTo), func(outcome string) bool { return outcome == words })
	return ToldStep{step, words}
}

// Result returns the action that gave a game its totals from paper.
func (t Timeline) Result() view.Step {
	for _, step := range slices.Backward(t) {
		if step.InForce && strings.HasPrefix(step.Line, "result ") {
			return step
		}
	}
	return view.Step{}
}

// Position returns where the action with a number comes, or -1.
func (t Timeline) Position(number int) int {
	return slices.IndexFunc(t, func(step view.Step) bool { return step.Number == number })
}
