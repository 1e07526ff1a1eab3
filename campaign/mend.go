package campaign

import (
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
)

// Strike takes an action out of a game that is not confirmed. It stays in the
// history, and no action's number changes.
type Strike struct {
	Game   events.GameID `json:"game"`
	Action int           `json:"action"`
}

// Amend is [Strike], with another line in the action's place.
type Amend struct {
	Game   events.GameID `json:"game"`
	Action int           `json:"action"`
	Line   string        `json:"line"`
}

func (c Strike) decide(d *decider) error { return d.mend(c.Game, c.Action, nil) }

func (c Amend) decide(d *decider) error {
	line, err := oneLine(c.Line)
	if err != nil {
		return err
	}
	return d.mend(c.Game, c.Action, &line)
}

func oneLine(text string) (only battlelog.Line, err error) {
	err = Log{Text: text}.each(func(line battlelog.Line) error {
		if only.Verb != "" {
			return fault.New(fault.Malformed, "an action is one line").Try("Give one at a time.")
		}
		only = line
		return nil
	})
	return only, err
}

func (d *decider) mend(id events.GameID, number int, line *battlelog.Line) error {
	referee, err := d.takeUp(id)
	if err != nil {
		return err
	}
	if err := d.checkPlaysIn(d.game); err != nil {
		return err
	}
	if err := checkOpen(d.game); err != nil {
		return err
	}
	history := &d.game.history
	seated := history.Board.Players()
	mended, err := referee.Mend(history, number, line)
	if err != nil {
		return err
	}
	mended.ActionID = d.game.actionID(number)
	if err := d.emit(mended); err != nil {
		return err
	}
	d.Recorded = []ActionView{viewAction(&d.state, history, history.Until(number-1).Board, history.Actions()[number-1])}
	return d.warnOfStrays(except(seated, history.Board.Players()))
}
