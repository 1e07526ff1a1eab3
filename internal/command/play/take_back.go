package play

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// Undone says which line an undo means, so that it takes back that and no other. Give one of the two.
type Undone struct {
	Action  int    `json:"action,omitempty"`
	Command string `json:"command,omitempty" doc:"The id of the command that recorded it."`
}

// takeBack is an undo that names its turn. A line that is no longer the latest is struck, and one that has gone already stays so.
func (e *entry) takeBack(which *Undone) error {
	history := &e.d.Game.History
	if err := history.Recall(); err != nil {
		return err
	}
	number, err := e.undone(which)
	switch {
	case err != nil || number == 0:
		return err
	case number < 0 || number > history.Board.Actions:
		return game.NoSuchAction(number, history.Board.Actions)
	case !history.Action(number).InForce():
		return nil
	case history.Position(number) <= history.Position(history.Board.StartedAt):
		return fault.New(fault.Impossible, "there is nothing to take back").
			Try("The muster and the start cannot be undone, only struck or amended.")
	case number == history.Latest().Number:
		return e.append(e.line)
	case history.Action(number).Line == game.EndTurn:
		e.d.Warn("The game has gone on since that turn, so it stays ended.")
		return nil
	}
	struck, err := e.referee.Mend(history, number, nil)
	if err != nil {
		return err
	}
	struck.ActionID = e.d.Game.ActionID(number)
	return e.d.Emit(struck)
}

// undone returns the number of the action that an undo means, or 0 if that never became one.
func (e *entry) undone(which *Undone) (int, error) {
	switch {
	case which == nil:
		return e.latestInTurn(), nil
	case which.Command == "":
		return which.Action, nil
	}
	record, err := e.d.Game.Record()
	number, held := 0, 0
	for _, event := range record {
		switch p := event.Payload.(type) {
		case events.ActionRecorded:
			if event.Command == which.Command && p.Revision == e.d.Game.Revision && p.Undoes == 0 {
				number = p.Number
			}
		case events.ActionInserted:
			if p.Held == held && (held != 0 || event.Command == which.Command) && p.Revision == e.d.Game.Revision {
				number = p.Number
			}
		case events.LineHeld:
			if event.Command == which.Command {
				number, held = 0, p.Held
			}
		}
	}
	if err == nil && slices.ContainsFunc(e.d.Game.Late.Held, func(h state.Held) bool { return h.Held == held }) {
		return 0, e.d.Emit(events.LineDropped{Game: e.d.GameID, Held: held})
	}
	return number, err
}

// latestInTurn finds the author's latest line in the turn. If they have none there, it is the turn's latest, or what began it.
func (e *entry) latestInTurn() (number int) {
	steps, own := state.StepsInForce(&e.d.Game.History), 0
	if state.CompareMoments(e.turn, e.board().Now()) < 0 {
		steps = steps[:endOf(steps, e.turn)]
	}
	for _, step := range steps {
		number = step.Action.Number
		if step.Before.Now() == e.turn && step.Action.By == e.by {
			own = number
		}
	}
	if own == 0 {
		return number
	}
	return own
}
