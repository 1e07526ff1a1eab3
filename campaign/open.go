package campaign

import (
	"fmt"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
)

// Terms are what a game is played for.
type Terms struct {
	Round    int  `json:"round,omitempty"`    // of the campaign; 0 for none
	Friendly bool `json:"friendly,omitempty"` // it pays nothing, and does not count
}

// NewGame begins a game that is mustering.
type NewGame struct {
	Scenario string `json:"scenario"` // its id and any options, as on a scenario line
	Terms
}

// ImportGame stores a whole battle log. A finished game that the organiser
// imports is confirmed at once.
type ImportGame struct {
	Log   Log  `json:"log"`
	Again bool `json:"again,omitempty"` // even if the round has a game with the same actions
	Terms
}

func (c NewGame) decide(d *decider) error {
	_, err := d.openGame(Log{Text: game.Scenario + " " + c.Scenario}, c.Terms)
	return err
}

func (c ImportGame) decide(d *decider) error {
	d.again = c.Again
	digest, err := d.openGame(c.Log, c.Terms)
	if err != nil {
		return err
	}
	// The digest is known only now, but belongs in the game's first event.
	d.game.Opened.Import = digest
	for i, payload := range d.Events {
		if _, ok := payload.(events.GameOpened); ok {
			d.Events[i] = d.game.Opened
		}
	}

	if err := d.checkPlaysIn(d.game); err != nil {
		return err
	}
	if err := c.checkIsNew(d); err != nil {
		return err
	}
	if d.game.history.Board.Outcome != nil && d.actor().Organiser {
		return d.confirm()
	}
	return nil
}

func (c ImportGame) checkIsNew(d *decider) error {
	sameActions, sameTotals, err := d.archive.Alike(d.game.Listing())
	switch {
	case err != nil || c.Again:
		return err
	case sameActions != "":
		return fault.At(fault.New(fault.Duplicate, "these actions are stored already, as game %s", sameActions).
			TryCommand("If the game really went the same way twice, add --again.").TryOnPage("If it really went the same way twice, tick “A second game”."), c.Log.File, 1)
	case sameTotals != "":
		d.warn("Game %s has the same players and totals. Check that this is not the same game twice.", sameTotals)
	}
	return nil
}

// openGame records a log as a new game, and returns a digest of its lines as typed.
func (d *decider) openGame(log Log, terms Terms) (digest events.Hash, err error) {
	if err := d.ensureCreated(); err != nil {
		return "", err
	}
	var referee game.Referee
	err = log.each(func(line battlelog.Line) (err error) {
		if d.game == nil {
			if referee, err = d.pinRulesAndOpen(line, terms); err != nil {
				return err
			}
		}
		return d.enter(referee, line, func(_ board.Board, action board.Action) {
			digest = board.Digest(digest, game.AsTyped(action.Line, action.Effects))
		})
	})
	return digest, err
}

func (d *decider) pinRulesAndOpen(first battlelog.Line, terms Terms) (referee game.Referee, err error) {
	id, err := game.ScenarioOf(first)
	if err != nil {
		return referee, err
	}
	pinned, err := FindScenario(d.archive, id)
	if err != nil {
		return referee, err
	}
	book, err := openBook(pinned)
	if err != nil {
		return referee, err
	}
	if err := d.pin(pinned); err != nil {
		return referee, err
	}
	d.game, d.Game = &Game{}, events.GameID(fmt.Sprintf("g%d", d.state.Games+1))
	return d.referee(book), d.emit(events.GameOpened{Game: d.Game, Rules: pinned.Hash(), Round: terms.Round, Friendly: terms.Friendly})
}
