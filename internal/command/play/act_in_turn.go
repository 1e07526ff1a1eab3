package play

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// decideInTurn records the lines in the turn that the command names. After an end-turn, they are of the next.
func (c Act) decideInTurn(d *campaign.Draft) error {
	if c.Tap != nil {
		if c.Tap.Seen < 0 {
			return fault.New(fault.Malformed, "a phone cannot have seen %d actions", c.Tap.Seen).Try("Give a number from 0.")
		}
		if _, err := campaign.OneLine(c.Log.Text); err != nil {
			return err
		}
	}
	var referee game.Referee
	var turn events.Moment
	err := c.Log.Each(func(line battlelog.Line) (err error) {
		if d.Game == nil {
			if referee, err = c.begin(d, line); err != nil {
				return err
			}
			if turn, err = readTurn(&d.Game.History.Board, c.Turn); err != nil {
				return err
			}
		}
		e := &entry{d: d, referee: referee, line: line, turn: turn, by: d.Actor(), tap: c.Tap}
		if err := c.decideEntry(e); err != nil {
			return err
		}
		if line.Verb == game.EndTurn || line.Verb == game.Start {
			turn = board.TurnAfter(turn, e.board().TurnsInRound())
		}
		return nil
	})
	if err != nil {
		return err
	}
	warnOfNewResult(d)
	return d.CheckPlaysIn(d.Game)
}

func (c Act) decideEntry(e *entry) error {
	d, over := e.d, e.board().Outcome != nil
	beyondEnd := over && e.line.Verb == game.EndTurn && state.CompareMoments(e.turn, e.board().Now()) > 0
	if e.turn.Round > 0 && e.isNeedless() || beyondEnd && (e.tap == nil || d.Game.Confirmed) {
		return nil
	}
	check := CheckOpen
	if e.line.Verb == battlelog.Note && over && state.CompareMoments(e.turn, e.board().Now()) >= 0 {
		check, e.turn = checkUndisputed, e.board().Now()
	}
	if err := check(d.Game); err != nil {
		return err
	}
	switch {
	case e.turn.Round == 0:
		return muster(d, e.referee, e.line)
	case e.line.Verb == game.Undo && len(e.line.Tokens) > 0:
		return e.append(e.line) // for the referee to refuse
	case e.line.Verb == game.Undo:
		return e.takeBack(c.Undone)
	}
	referee := e.referee
	e.referee.PhoneRolled = e.tap != nil && e.tap.Rolled
	if refusal := e.land(); refusal != nil {
		return e.hold(strings.TrimSpace(c.Log.Text), refusal)
	}
	return retryHeld(d, referee)
}

// muster records a line before the start, whether or not that has come. A roster's unit takes the field once.
func muster(d *campaign.Draft, referee game.Referee, line battlelog.Line) error {
	history := &d.Game.History
	start, b := history.Board.StartedAt, history.Board
	if start != 0 {
		if err := history.Recall(); err != nil {
			return err
		}
		b = history.Before(start).Board
	}
	if start != 0 && line.Verb == game.Start {
		d.Warn("The game had been started already.")
		return nil
	}
	lines, err := Complete(d, referee.Book.Defaults, &b, line)
	if err == nil && line.Verb == armyVerb {
		lines, err = withoutFielded(d, &b, line, lines)
	}
	if err != nil || len(lines) == 0 {
		return err
	}
	if start == 0 {
		return recordAll(d, referee, lines, func(before board.Board, action board.Action) {
			d.Recorded = append(d.Recorded, state.Step{Before: before, Action: action})
		})
	}
	if line.Verb != "unit" && line.Verb != armyVerb {
		return fault.New(fault.Impossible, "%s cannot be recorded now: the game has started", line.Verb).
			Try("Units can still be added to the muster, and the rest of it can be amended.")
	}
	inserted, err := referee.Insert(history, start, lines...)
	if err != nil {
		return err
	}
	if err := emitInserted(d, inserted); err != nil {
		return err
	}
	return CheckRevised(d)
}

// withoutFielded leaves out of an army's unit lines those for a roster's unit that is in the game already.
func withoutFielded(d *campaign.Draft, b *board.Board, army battlelog.Line, lines []battlelog.Line) ([]battlelog.Line, error) {
	player, err := musterer(d, b, army)
	if err != nil {
		return nil, err
	}
	s, err := d.Season()
	if err != nil {
		return nil, err
	}
	var fielded []string
	for _, unit := range state.Mustered(b, player) {
		fielded = append(fielded, unit.ID)
	}
	roster := s.Roster(player)
	return slices.DeleteFunc(lines, func(line battlelog.Line) bool {
		unit, known := roster.Origin(line.Tokens[0].Text)
		again := known && roster.Among(unit, fielded)
		if again {
			d.Warn("%s's %s is in the game already, and counts once.", d.Name(player), unit.ID)
		}
		return again
	}), nil
}

func warnOfNewResult(d *campaign.Draft) {
	was, err := d.Before.Game(d.GameID)
	if err != nil || was.History.Board.Outcome == nil {
		return
	}
	if slices.ContainsFunc(d.Recorded, func(step state.Step) bool { return step.Action.Late && len(step.Action.Effects) > 0 }) {
		d.Warn("Game %s had ended, so its result has been worked out again.", d.GameID)
	}
}
