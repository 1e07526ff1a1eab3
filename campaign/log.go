package campaign

import (
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
)

// Log is lines in the battle log's notation.
type Log struct {
	File string `json:"file,omitempty"` // for errors to name, with the line; empty for a line that was typed
	Text string `json:"text"`
}

// each parses the log line by line, and places any refusal at its line.
func (l Log) each(do func(battlelog.Line) error) error {
	count := 0
	for number, text := range battlelog.Lines(l.Text) {
		if count++; count > game.MaxActions {
			line, _ := battlelog.Parse(text) // one that cannot be read ends no game
			if err := game.CheckRoom(count, line); err != nil {
				return fault.At(err, l.File, number)
			}
		}
	}
	if count == 0 {
		return fault.At(fault.New(fault.Malformed, "there is no action to record").Try("Each line needs a verb."), l.File, 1)
	}
	for number, text := range battlelog.Lines(l.Text) {
		line, err := battlelog.Parse(text)
		if err == nil {
			err = do(line)
		}
		if err != nil {
			return fault.At(err, l.File, number)
		}
	}
	return nil
}

func (d *decider) referee(book *scenario.Book) game.Referee {
	return game.Referee{Book: book, Players: d, Dice: d.request.Roll, Warn: d.warn}
}

// record decides a line of the current game, and emits it.
func (d *decider) record(referee game.Referee, line battlelog.Line) (board.Action, error) {
	action, err := referee.Decide(&d.game.history, line)
	if err != nil {
		return action, err
	}
	return action, d.emit(events.ActionRecorded{
		ActionID: d.game.actionID(action.Number), Engine: game.Engine,
		Line: action.Line, Effects: action.Effects, Undoes: action.Undoes,
	})
}

func (g *Game) actionID(number int) events.ActionID {
	return events.ActionID{Game: g.Opened.Game, Revision: g.Revision, Number: number}
}
