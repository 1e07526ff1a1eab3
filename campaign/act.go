package campaign

import (
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
)

// Act appends lines to a game, all or none.
type Act struct {
	Game events.GameID `json:"game"` // may be empty while only one is open
	Log  Log           `json:"log"`
	// After, if set, is how many actions the game must have, so that two
	// people who saw the same game cannot both move it on.
	After *int `json:"after,omitempty"`
}

func (c Act) decide(d *decider) error {
	var referee game.Referee
	err := c.Log.each(func(line battlelog.Line) (err error) {
		if d.game == nil {
			if referee, err = c.begin(d, line); err != nil {
				return err
			}
		}
		check := checkOpen
		if line.Verb == battlelog.Note {
			check = checkUndisputed
		}
		if err := check(d.game); err != nil {
			return err
		}
		return d.enter(referee, line, func(before board.Board, action board.Action) {
			d.Recorded = append(d.Recorded, viewAction(&d.state, &d.game.history, before, action))
		})
	})
	if err != nil {
		return err
	}
	// Checked last, since one of the lines may have seated them.
	return d.checkPlaysIn(d.game)
}

func (c Act) begin(d *decider, first battlelog.Line) (referee game.Referee, err error) {
	if c.Game == "" {
		if c.Game, err = d.onlyOpenGame(first.Verb); err != nil {
			return referee, err
		}
	}
	if referee, err = d.takeUp(c.Game); err != nil {
		return referee, err
	}
	if has := d.game.history.Board.Actions; c.After != nil && has != *c.After {
		return referee, fault.New(fault.Stale, "game %s has %d actions, not %d", d.Game, has, *c.After).
			Try("Someone else may have recorded this already: look at the game first.")
	}
	return referee, nil
}

// load makes a stored game the one that the command is about.
func (d *decider) load(id events.GameID) (err error) {
	if d.game, err = findGame(d.archive, id); err == nil {
		d.Game = d.game.Opened.Game
	}
	return err
}

// takeUp is load for a command that needs the game's rules.
func (d *decider) takeUp(id events.GameID) (referee game.Referee, err error) {
	if err := d.load(id); err != nil {
		return referee, err
	}
	book, err := bookOf(d.archive, d.game)
	return d.referee(book), err
}

// onlyOpenGame finds the game that a line with no game must be for. A finished
// game that waits for confirmation competes only for the verbs that it accepts.
func (d *decider) onlyOpenGame(verb string) (events.GameID, error) {
	ids, err := d.archive.Unconfirmed()
	if err != nil {
		return "", err
	}
	open := make([]*Game, len(ids))
	for i, id := range ids {
		if open[i], err = d.archive.Game(id); err != nil {
			return "", err
		}
	}
	by := d.actor()
	open = narrowed(open, func(g *Game) bool { return mayRecord(by, g) })
	open = narrowed(open, func(g *Game) bool { return g.Dispute == nil })
	open = narrowed(open, func(g *Game) bool {
		return g.history.Board.Outcome == nil || verb == game.Undo || verb == battlelog.Note
	})

	switch len(open) {
	case 0:
		return "", fault.New(fault.UnknownName, "no game is open").TryCommand(`Begin one with "skald game new SCENARIO".`).TryOnPage("Begin one under Games.")
	case 1:
		return open[0].Opened.Game, nil
	}
	choices := make([]string, len(open))
	for i, g := range open {
		choices[i] = fmt.Sprintf("%s (%s)", g.Opened.Game, strings.Join(playerNames(&d.state, g.history.Board.Players()), ", "))
	}
	return "", fault.New(fault.Ambiguous, "several games are open: %s", strings.Join(choices, ", ")).TryCommand("Say which with --game.")
}

// narrowed keeps the games that pass a test, unless none does.
func narrowed(games []*Game, test func(*Game) bool) []*Game {
	if !slices.ContainsFunc(games, test) {
		return games
	}
	return slices.DeleteFunc(games, func(g *Game) bool { return !test(g) })
}

// checkOpen refuses a game that only a ruling can change.
func checkOpen(g *Game) error {
	if err := checkUndisputed(g); err != nil || !g.Confirmed {
		return err
	}
	return fault.New(fault.Impossible, "game %s is confirmed, so its result stands", g.Opened.Game).
		TryCommand(`Only a note can be added now. If something is wrong, see "skald dispute --help".`).TryOnPage("If something is wrong, open a dispute.")
}

// checkUndisputed keeps a game still while it is judged, and once it is void.
func checkUndisputed(g *Game) error {
	switch id := g.Opened.Game; {
	case g.Dispute != nil:
		return fault.New(fault.Impossible, "game %s is disputed", id).
			TryCommand(`It stays as it is until the dispute is withdrawn or ruled on; see "skald dispute show %s".`, id).TryOnPage("It stays as it is until the dispute is withdrawn or ruled on.")
	case g.Void:
		return fault.New(fault.Impossible, "game %s is void", id).Try("Begin a new game, or dispute the ruling.")
	}
	return nil
}
