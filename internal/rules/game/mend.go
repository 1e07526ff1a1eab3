package game

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
)

// Mend decides what replacing an action by a line, or with nil striking it,
// leads to. Every later action is decided again, with its stored dice.
func (r Referee) Mend(history *board.History, number int, line *battlelog.Line) (events.ActionMended, error) {
	mended := events.ActionMended{ActionID: events.ActionID{Number: number}, Engine: Engine}
	if err := history.Recall(); err != nil {
		return mended, err
	}
	if err := checkMendable(history, number, line); err != nil {
		return mended, err
	}

	r.Counters = history.Board.Counters
	redone := history.Before(number)
	replacement := board.Action{Number: number, Struck: true}
	if line != nil {
		var err error
		if replacement, err = r.Decide(&redone, *line); err != nil {
			return mended, err
		}
	}
	redone.Append(replacement)
	mended.Line, mended.Effects = replacement.Line, replacement.Effects

	var err error
	mended.Later, err = r.decideLater(&redone, history.AsPlayed()[history.Position(number)+1:], false)
	return mended, err
}

func (r Referee) decideAgain(history *board.History, old board.Action) (board.Action, error) {
	if old.Struck || old.Undoes != 0 {
		return old, nil
	}
	line, err := battlelog.Reread(battlelog.Spell(old.Line, r.Players.Name))
	if err != nil {
		return old, err
	}
	action, err := r.Decide(history, line)
	if err != nil && old.Undone {
		// It was taken back, so it must not stand in the way.
		old.Effects = nil
		return old, nil
	}
	KeepRoller(old, action.Effects)
	return action, err
}

func checkMendable(history *board.History, number int, line *battlelog.Line) error {
	if number < 1 || number > history.Board.Actions {
		return NoSuchAction(number, history.Board.Actions)
	}
	position := history.Position(number)
	refuse := func(why, cure string) error {
		return fault.New(fault.Impossible, "action %d %s", number, why).Try("%s", cure)
	}
	reachesPast := func(later board.Action) bool { return later.Undoes != 0 && history.Position(later.Undoes) < position }
	switch action := history.Action(number); {
	case number == 1 && line == nil:
		return refuse("chooses the scenario, and cannot be struck", "Amend its options, or begin a new game.")
	case action.Undoes != 0:
		return refuse("is an undo", "To have the line back, record it again.")
	case action.Lapsed:
		return refuse("comes after the end of the game", "It has no effect any more.")
	case action.Undone:
		return refuse("has been undone", "It has no effect any more.")
	case action.Struck && (line == nil || slices.ContainsFunc(history.AsPlayed()[position:], reachesPast)):
		return refuse("has been struck", "It has no effect any more.")
	case line != nil && line.Verb == Undo:
		return refuse("cannot become an undo", "Strike it instead.")
	}
	return nil
}

// NoSuchAction refuses a number beyond a game's actions.
func NoSuchAction(number, actions int) error {
	return fault.New(fault.UnknownName, "there is no action %d", number).
		TryCommand(`The game has actions 1 to %d; "skald game log" lists them.`, actions).
		TryOnPage("The game has actions 1 to %d.", actions)
}
