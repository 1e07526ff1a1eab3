package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/season"
)

// LoadGame makes a stored game the one that the command is about.
func (d *Draft) LoadGame(id events.GameID) (err error) {
	if d.Game, err = d.After.Game(id); err != nil {
		return err
	}
	d.GameID = d.Game.Opened.Game
	if d.Request.Origin != "" && d.Request.Origin != d.Game.Origin {
		return fault.New(fault.Stale, "that was meant for a game which has been lost, and %s is another now", d.GameID).
			Try("Skald has gone back to a backup. Begin your game again, or report its result.")
	}
	return nil
}

// LoadReferee is [Draft.LoadGame] for a command that needs the game's rules.
func (d *Draft) LoadReferee(id events.GameID) (referee game.Referee, err error) {
	if err := d.LoadGame(id); err != nil {
		return referee, err
	}
	book, err := season.BookOf(d.After, d.Game)
	return d.Referee(book), err
}

// Referee returns the referee of a game that is played by a book, with this command's dice.
func (d *Draft) Referee(book *scenario.Book) game.Referee {
	referee := game.Referee{Book: book, Players: d, Guest: d.guest, Dice: d.Request.Roll, Warn: d.Warn}
	if p, err := plan.Pinned(d.Campaign.File); err == nil { // whatever needs the season will say why not
		referee.Counters = p.GameCounters()
	}
	return referee
}

// Record decides a line of the current game, and emits it.
func (d *Draft) Record(referee game.Referee, line battlelog.Line) (board.Action, error) {
	action, err := referee.Decide(&d.Game.History, line)
	if err != nil {
		return action, err
	}
	return action, d.Emit(events.ActionRecorded{
		ActionID: d.Game.ActionID(action.Number), Engine: game.Engine,
		Line: action.Line, Effects: action.Effects, Undoes: action.Undoes,
	})
}

// Pin stores rules, unless the campaign has them.
func (d *Draft) Pin(pinned events.RulesPinned) error {
	if slices.Contains(d.Campaign.Pinned, pinned.Hash()) {
		return nil
	}
	return d.Emit(pinned)
}
