package game

import (
	"reflect"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
)

// ClashError refuses a change that an action of the game stands in the way of.
type ClashError struct {
	Action int
	Err    error
}

func (e *ClashError) Error() string { return e.Err.Error() }
func (e *ClashError) Unwrap() error { return e.Err }

// MovesOn reports whether a verb only lets time pass. Where the game turns out to be over, such a line has nothing to say.
func MovesOn(verb string) bool { return verb == EndTurn || verb == EndGame }

// Insert decides what some lines lead to if they are played just before an action, or with 0 after
// all. They take the next numbers. Every later action is decided again, with its stored dice.
func (r Referee) Insert(history *board.History, before int, lines ...battlelog.Line) ([]events.ActionInserted, error) {
	if err := history.Recall(); err != nil {
		return nil, err
	}
	redone, later := board.History{Board: history.Board}, []board.Action(nil)
	if before != 0 {
		redone, later = history.Before(before), history.AsPlayed()[history.Position(before):]
	}
	redone.Board.Actions = history.Board.Actions
	inserted := make([]events.ActionInserted, len(lines))
	for i, line := range lines {
		action, err := r.Decide(&redone, line)
		if err != nil {
			return nil, err
		}
		redone.Append(action)
		id := events.ActionID{Number: action.Number}
		inserted[i] = events.ActionInserted{ActionID: id, Engine: Engine, Line: action.Line, Effects: action.Effects, Before: before}
	}
	var err error
	inserted[len(lines)-1].Later, err = r.decideLater(&redone, later, true)
	return inserted, err
}

// decideLater decides the actions that follow a change again, and returns those that now lead to something else.
// With mayLapse, the game may now end sooner than it did, as long as only time passed after that.
func (r Referee) decideLater(redone *board.History, later []board.Action, mayLapse bool) (changed []events.Redecided, err error) {
	r.PhoneRolled = false
	for _, old := range later {
		redone.Board.Actions = old.Number - 1
		action, err := r.decideAgain(redone, old)
		if err != nil && redone.Board.Outcome != nil && (mayLapse || old.Lapsed) && MovesOn(string(old.Line)) {
			action, err = board.Action{Number: old.Number, Line: old.Line, Lapsed: true}, nil
		}
		if err != nil {
			line := battlelog.Spell(old.Line, r.Players.Name)
			return nil, &ClashError{old.Number, fault.While(err, "action %d (%s) would become impossible", old.Number, line)}
		}
		redone.Append(action)
		if action.Line != old.Line || action.Lapsed != old.Lapsed || !reflect.DeepEqual(action.Effects, old.Effects) {
			changed = append(changed, events.Redecided{Number: old.Number, Line: action.Line, Effects: action.Effects, Lapsed: action.Lapsed})
		}
	}
	return changed, nil
}

// AddsUp reports whether a line with this verb does as much again when it is repeated.
func AddsUp(verb string) bool {
	switch verb {
	case "casualties", "wound", "heal", "restore", "gain", "spend", Roll:
		return true
	}
	return false
}
