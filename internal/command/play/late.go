package play

import (
	"errors"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// entry is a playing line on its way into the turn that it names.
type entry struct {
	d       *campaign.Draft
	referee game.Referee
	line    battlelog.Line
	turn    events.Moment
	by      events.Actor
	tap     *events.Tap // nil unless a phone sent it
	held    state.Held  // the zero Held unless it has been waiting
	// insists says that a player has seen what is doubtful about it, and wants it all the same.
	insists bool
}

func (e *entry) board() *board.Board { return &e.d.Game.History.Board }

// isNeedless reports whether the line would end a turn that is over, or a game that is.
func (e *entry) isNeedless() bool {
	b := e.board()
	switch order := state.CompareMoments(e.turn, b.Now()); e.line.Verb {
	case game.EndTurn:
		return len(e.line.Tokens) == 0 && (order < 0 || order == 0 && !turnIsOpen(b))
	case game.EndGame:
		return len(e.line.Tokens) == 0 && order == 0 && b.Outcome != nil
	}
	return false
}

// land records the line in its turn, unless the game has it already.
func (e *entry) land() error {
	if e.isNeedless() {
		return nil
	}
	if err := e.endEarlierTurns(); err != nil {
		return err
	}
	b := e.board()
	atEnd := b.Now() == e.turn && (turnIsOpen(b) || e.referee.Allows(*b, e.line))
	if atEnd && e.held.Held == 0 && !e.mayRepeat() {
		return e.append(e.line)
	}
	if err := e.d.Game.History.Recall(); err != nil {
		return err
	}
	steps := state.StepsInForce(&e.d.Game.History)
	position := len(steps)
	if !atEnd {
		position = endOf(steps, e.turn)
	}
	return e.landAt(steps, e.beforeOwnLater(steps, position))
}

// mayRepeat reports whether someone else can have recorded the same thing unseen.
func (e *entry) mayRepeat() bool {
	if e.tap == nil {
		return e.line.Verb == game.Roll
	}
	return e.tap.Seen < e.board().Actions && !game.MovesOn(e.line.Verb)
}

func (e *entry) endEarlierTurns() error {
	for b := e.board(); state.CompareMoments(b.Now(), e.turn) < 0; {
		if !turnIsOpen(b) {
			return errNeverBegan(b, e.turn)
		}
		if err := e.append(battlelog.Line{Verb: game.EndTurn}); err != nil {
			return err
		}
	}
	return nil
}

// endOf finds the step that ended a turn, which is over.
func endOf(steps []state.Step, turn events.Moment) int {
	for i, step := range slices.Backward(steps) {
		if step.Before.Now() == turn && turnIsOpen(&step.Before) {
			return i
		}
	}
	return len(steps)
}

// beforeOwnLater keeps a line that has been held ahead of those that its phone sent after it.
func (e *entry) beforeOwnLater(steps []state.Step, position int) int {
	for i := position - 1; e.held.Held != 0 && i >= 0; i-- {
		action := steps[i].Action
		if steps[i].Before.Now() != e.turn || action.Number == e.held.Follows {
			break
		}
		if action.By == e.by && action.Number > e.held.Actions {
			position = i
		}
	}
	return position
}

// gapOfHeld finds where the other phone's held lines would go. This line may be what they wait for, and so goes in
// there, unless they are about its piece, or its phone knew of what comes between.
func (e *entry) gapOfHeld(steps []state.Step, position int) int {
	if e.tap == nil || len(e.line.Tokens) == 0 {
		return position
	}
	gap := position
	for _, held := range e.d.Game.Conflicts() {
		if held.By == e.by || held.Turn != e.turn {
			continue
		}
		other, err := heldEntry(e.d, e.referee, held)
		if err != nil || hasWord(other.line, e.line.Tokens[0]) {
			return position
		}
		gap = min(gap, other.beforeOwnLater(steps, position))
	}
	if slices.ContainsFunc(steps[gap:position], func(step state.Step) bool { return !e.missed(step) }) {
		return position
	}
	return gap
}

// landAt records the line before one of the game's steps, or after them all.
func (e *entry) landAt(steps []state.Step, position int) error {
	if once, err := e.checkRepeats(steps, position); once || err != nil {
		return err
	}
	if gap := e.gapOfHeld(steps, position); gap < position && e.insert(steps, gap) == nil {
		return nil
	}
	refusal := e.insert(steps, position)
	if !isMisfit(refusal) {
		return refusal
	}
	if twin := e.findTwin(steps, func(state.Step) bool { return true }); twin != nil {
		return e.countOnce(twin)
	}
	if _, clashes := errors.AsType[*game.ClashError](refusal); clashes {
		return refusal
	}
	// Something before it has made it impossible. If the phone never saw that, the line may have come first.
	fits := position - 1
	for fits >= 0 && !e.referee.Allows(steps[fits].Before, e.line) {
		fits--
	}
	if fits < 0 {
		return refusal
	}
	if e.tap != nil && e.missed(steps[fits]) && !slices.ContainsFunc(steps[fits:position], e.mustFollow) && e.insert(steps, fits) == nil {
		return nil
	}
	return &game.ClashError{Action: steps[fits].Action.Number, Err: refusal}
}

// mustFollow reports whether the line cannot have come before a step. One that is about something else is no hindrance.
func (e *entry) mustFollow(step state.Step) bool {
	other, err := battlelog.Reread(battlelog.Spell(step.Action.Line, e.d.Name))
	return err != nil || step.Before.Now() != e.turn || !e.missed(step) && len(other.Tokens) > 0 && hasWord(e.line, other.Tokens[0])
}

func hasWord(line battlelog.Line, word battlelog.Token) bool {
	return slices.ContainsFunc(line.Tokens, func(given battlelog.Token) bool { return strings.EqualFold(given.Text, word.Text) })
}

// missed reports whether a step is someone else's, of which the line's author may not have known.
func (e *entry) missed(step state.Step) bool {
	return step.Action.By != e.by && (e.tap == nil || step.Action.Number > e.tap.Seen)
}

func (e *entry) append(line battlelog.Line) error {
	before := *e.board()
	action, err := e.d.Record(e.referee, line)
	if err == nil {
		e.d.Recorded = append(e.d.Recorded, state.Step{Before: before, Action: action})
	}
	return err
}

func (e *entry) insert(steps []state.Step, position int) error {
	before := 0
	if position < len(steps) {
		before = steps[position].Action.Number
	} else if e.held.Held == 0 {
		return e.append(e.line)
	}
	inserted, err := e.referee.Insert(&e.d.Game.History, before, e.line)
	if err != nil {
		return err
	}
	inserted[0].Held = e.held.Held
	return emitInserted(e.d, inserted)
}

func emitInserted(d *campaign.Draft, inserted []events.ActionInserted) error {
	history := &d.Game.History
	for _, action := range inserted {
		action.ActionID = d.Game.ActionID(action.Number)
		if err := d.Emit(action); err != nil {
			return err
		}
		d.Recorded = append(d.Recorded, state.Step{Before: history.Before(action.Number).Board, Action: history.Action(action.Number)})
	}
	return nil
}
