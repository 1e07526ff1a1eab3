package web

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// timeline is every action of a game, the first at 0.
type timeline []view.Step

func (t timeline) turnsEnded() (n int) {
	for _, step := range t {
		if step.InForce && step.Line == endTurn {
			n++
		}
	}
	return n
}

// undoable returns the zero Step if there is nothing to take back.
func (t timeline) undoable() view.Step {
	for _, step := range slices.Backward(t) {
		if step.InForce && step.Round > 0 {
			return step
		}
	}
	return view.Step{}
}

// toldStep is an action in a player's words.
type toldStep struct {
	view.Step
	Words string
}

// teller is part of a page that tells a game's actions.
type teller struct{ names wording.Names }

// InWords tells a line.
func (t teller) InWords(line string) string { return t.names.Action(line) }

// Tell puts an action in words, and leaves out what it led to where that says the same.
func (t teller) Tell(step view.Step) toldStep {
	words := t.InWords(step.Line)
	step.LedTo = slices.DeleteFunc(slices.Clone(step.LedTo), func(outcome string) bool { return outcome == words })
	return toldStep{step, words}
}

// record stores a line from the table. Ending a turn and undoing say which turn
// or line they mean, so that two players who both tap do it once, while whatever
// else either has recorded meanwhile is no obstacle.
func record(v *visit) error {
	line := v.filledLine("")
	switch {
	case v.ticked("turn"):
		turn := v.number("turn")
		return v.recorded(v.actIf(line, func(t timeline) bool { return t.turnsEnded() == turn },
			fault.New(fault.Stale, "that turn is no longer the one being played").Try("Someone else may have ended it. Look at the game before you end another.")))
	case v.ticked("undoes"):
		action := v.number("undoes")
		return v.recorded(v.actIf(line, func(t timeline) bool { return t.undoable().Number == action },
			fault.New(fault.Stale, "that is no longer the latest action").Try("Someone else may have undone it, or recorded another since.")))
	}
	return v.recorded(v.act(line))
}

func (v *visit) act(lines ...string) app.Answer { return ask(v, app.Act, v.actOf(lines)) }

func (v *visit) actOf(lines []string) play.Act {
	return play.Act{Game: v.game(), Log: campaign.Log{Text: strings.Join(lines, "\n")}}
}

// actIf records a line only while the game passes a test.
func (v *visit) actIf(line string, fits func(timeline) bool, otherwise error) app.Answer {
	for {
		steps := timeline(ask(v, app.ShowTimeline, app.OneRevision{Game: v.game()}))
		act, fitting := v.actOf([]string{line}), fits(steps)
		// A line that does not fit is still sent, and cannot be stored: it may be the retry of one that has been.
		if act.After = new(-1); fitting {
			act.After = new(len(steps))
		}
		answer := ask(v, app.Act, act)
		if fault.CodeOf(v.err) != fault.Stale {
			return answer
		}
		if v.err = nil; !fitting {
			v.err = otherwise
			return answer
		}
	}
}

// recorded tells what a line led to. The retry of one that had landed has nothing to tell.
func (v *visit) recorded(answer app.Answer) error {
	if len(answer.Recorded) == 0 {
		return v.done()
	}
	return v.done(slices.Concat(answer.Recorded[0].LedTo, answer.Warnings)...)
}

func recordNote(v *visit) error { return v.recorded(v.act("note " + v.field("text"))) }

func strike(v *visit) error {
	ask(v, app.Strike, play.Strike{Game: v.game(), Action: v.number("number")})
	return v.done("Taken out. It stays in the history.")
}

func amend(v *visit) error {
	ask(v, app.Amend, play.Amend{Game: v.game(), Action: v.number("number"), Line: v.field("line")})
	return v.done("Changed. The old line stays in the history.")
}

func confirm(v *visit) error {
	ask(v, app.ConfirmGame, play.Confirm{Game: v.game(), Seen: events.Hash(v.field("seen"))})
	return v.done("Confirmed. The result counts now.")
}
