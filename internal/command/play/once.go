package play

import (
	"errors"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// otherFacesError refuses the answer to an owed roll that someone else has answered differently.
type otherFacesError struct{ game.ClashError }

// checkRepeats looks for the line among what others have recorded unseen. An owed roll
// counts once. Of a line that adds up, only the players can say whether it happened twice.
func (e *entry) checkRepeats(steps []state.Step, position int) (once bool, err error) {
	if answer := e.findAnswer(steps, position); answer != nil {
		if e.typesOtherFaces(answer) {
			refusal := fault.New(fault.Duplicate, "%s has answered that roll otherwise, with %s", e.author(answer), e.quote(answer)).
				Try("If those faces are wrong, amend action %d.", answer.Action.Number)
			return false, &otherFacesError{game.ClashError{Action: answer.Action.Number, Err: refusal}}
		}
		return true, e.countOnce(answer)
	}
	if e.tap == nil || e.tap.Answers != "" || e.tap.Rolled || !game.AddsUp(e.line.Verb) {
		return false, nil
	}
	twin := e.findTwin(steps, func(step state.Step) bool { return step.Before.Now() == e.turn })
	switch {
	case twin == nil:
	case e.insists:
		e.d.Warn("%s recorded the same in that turn, so it would count twice.", e.author(twin))
	default:
		return false, fault.New(fault.Duplicate, "%s recorded the same in that turn", e.author(twin)).Try("Did it happen twice?")
	}
	return false, nil
}

// findTwin finds the same line among the steps that were missed.
func (e *entry) findTwin(steps []state.Step, wanted func(state.Step) bool) *state.Step {
	for i, step := range steps {
		if !e.missed(step) || !wanted(step) || !strings.HasPrefix(string(step.Action.Line), e.line.Verb) {
			continue
		}
		// Without a tap there is no telling what was seen, and a line from another turn probably was.
		if e.tap == nil && step.Before.Now() != e.turn {
			continue
		}
		if action, ok := e.inPlaceOf(&step); ok && action.Line == step.Action.Line && !game.TrackerRolled(action) {
			return &steps[i]
		}
	}
	return nil
}

// inPlaceOf decides the line on the board that a step met, which spells both alike.
func (e *entry) inPlaceOf(step *state.Step) (board.Action, bool) {
	referee := e.referee
	referee.Warn, referee.Dice = nil, func(int) int { return 1 }
	action, err := referee.Decide(&board.History{Board: step.Before}, e.line)
	return action, err == nil
}

func (e *entry) typesOtherFaces(answer *state.Step) bool {
	action, ok := e.inPlaceOf(answer)
	return ok && action.Line != answer.Action.Line && !game.TrackerRolled(action) && !game.TrackerRolled(answer.Action)
}

// findAnswer finds a missed roll that answered the debt which this line answers.
func (e *entry) findAnswer(steps []state.Step, position int) *state.Step {
	if e.line.Verb != game.Roll {
		return nil
	}
	boardAt := func(i int) *board.Board {
		if i == len(steps) {
			return e.board()
		}
		return &steps[i].Before
	}
	owed := slices.IndexFunc(boardAt(position).Owed, e.answers)
	var found *state.Step
	for i := range steps {
		step := &steps[i]
		settled := slices.IndexFunc(step.Before.Owed, func(debt events.Debt) bool {
			return e.answers(debt) && !slices.Contains(boardAt(i+1).Owed, debt)
		})
		if settled < 0 || !e.missed(*step) || !strings.HasPrefix(string(step.Action.Line), game.Roll+" ") {
			continue
		}
		switch named := e.tap != nil && e.tap.Answers != ""; {
		case named && step.Before.Now() == e.turn:
			return step
		case owed >= 0 && i >= position && step.Before.Owed[settled] == boardAt(position).Owed[owed]:
			return step
		case owed < 0 && i < position && (named || step.Before.Turn.Round == e.turn.Round):
			found = step
		}
	}
	return found
}

// answers reports whether the line is one that settles a debt: that which the phone names, if it does.
func (e *entry) answers(debt events.Debt) bool {
	if e.tap != nil && e.tap.Answers != "" {
		return debt.What.Spell(e.d.Name) == e.tap.Answers
	}
	wanted, err := battlelog.Parse(battlelog.Spell(debt.Line, e.d.Name))
	lacks := func(word battlelog.Token) bool { return !hasWord(e.line, word) }
	return err == nil && wanted.Verb == e.line.Verb && !slices.ContainsFunc(wanted.Tokens, lacks)
}

func (e *entry) countOnce(twin *state.Step) error {
	e.d.Warn("%s had recorded that already, as %s. It counts once.", e.author(twin), e.quote(twin))
	if e.held.Held == 0 {
		return nil
	}
	return e.d.Emit(events.LineDropped{Game: e.d.GameID, Held: e.held.Held})
}

func (e *entry) author(step *state.Step) string { return e.d.Campaign.ActorName(step.Action.By) }

func (e *entry) quote(step *state.Step) string {
	return "“" + battlelog.Spell(step.Action.Line, e.d.Name) + "”"
}

// isMisfit reports whether a line was refused for how the game stands, and so might fit another time.
func isMisfit(err error) bool {
	_, clashes := errors.AsType[*game.ClashError](err)
	return clashes || slices.Contains([]fault.Code{fault.Impossible, fault.UnknownName, fault.Duplicate}, fault.CodeOf(err))
}
