// Package play records games: beginning, importing, playing, mending and confirming them.
package play

import (
	"fmt"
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

// Act appends lines to a game, all or none.
type Act struct {
	Game events.GameID `json:"game"` // may be empty while only one is open
	Log  campaign.Log  `json:"log"`
	// After, if set, is how many actions the game must have, so that two
	// people who saw the same game cannot both move it on.
	After *int `json:"after,omitempty"`
	// Sheet says that the lines tell how things stood at the end, so that one which ends the game by itself goes last.
	Sheet bool `json:"sheet,omitempty"`

	Turn   string      `json:"turn,omitempty" doc:"The turn R.T in which the lines were played, whenever they arrive. 0 is the muster."`
	Tap    *events.Tap `json:"tap,omitempty" doc:"With a turn, for one line from a phone. It is then held if it conflicts, not refused."`
	Undone *Undone     `json:"undone,omitempty" doc:"With a turn, what an undo takes back."`
}

// Decide implements [campaign.Command].
func (c Act) Decide(d *campaign.Draft) error {
	if c.Turn != "" {
		return c.decideInTurn(d)
	}
	var referee game.Referee
	var sheet []battlelog.Line
	err := c.Log.Each(func(line battlelog.Line) (err error) {
		if d.Game == nil {
			if referee, err = c.begin(d, line); err != nil {
				return err
			}
		}
		if c.Sheet {
			sheet = append(sheet, line)
			return CheckOpen(d.Game)
		}
		return act(d, referee, line)
	})
	if err != nil {
		return err
	}
	if sheet, err = referee.Arrange(d.Game.History.Board, sheet); err != nil {
		return err
	}
	for _, line := range sheet {
		if err := act(d, referee, line); err != nil {
			return err
		}
	}
	if err := checkDay(d); err != nil {
		return err
	}
	// Checked last, since one of the lines may have seated them.
	return d.CheckPlaysIn(d.Game)
}

func act(d *campaign.Draft, referee game.Referee, line battlelog.Line) error {
	check := CheckOpen
	if line.Verb == battlelog.Note {
		check = checkUndisputed
	}
	if err := check(d.Game); err != nil {
		return err
	}
	return enter(d, referee, line, func(before board.Board, action board.Action) {
		d.Recorded = append(d.Recorded, state.Step{Before: before, Action: action})
	})
}

func (c Act) begin(d *campaign.Draft, first battlelog.Line) (referee game.Referee, err error) {
	if c.Game == "" {
		if c.Game, err = onlyOpenGame(d, first.Verb, c.Turn != ""); err != nil {
			return referee, err
		}
	}
	if referee, err = d.LoadReferee(c.Game); err != nil {
		return referee, err
	}
	if has := d.Game.History.Board.Actions; c.After != nil && has != *c.After {
		return referee, fault.New(fault.Stale, "game %s has %d actions, not %d", d.GameID, has, *c.After).
			Try("Someone else may have recorded this already: look at the game first.")
	}
	return referee, nil
}

// onlyOpenGame finds the game that a line with no game must be for. A finished
// game that waits for confirmation competes only for the verbs that it accepts, or for a line that may be late.
func onlyOpenGame(d *campaign.Draft, verb string, late bool) (events.GameID, error) {
	open, err := d.After.EachGame(d.Campaign.Open)
	if err != nil {
		return "", err
	}
	by := d.Actor()
	open = narrowed(open, func(g *state.Game) bool { return campaign.MayRecord(by, g) })
	open = narrowed(open, func(g *state.Game) bool { return g.Dispute == nil })
	open = narrowed(open, func(g *state.Game) bool {
		return g.History.Board.Outcome == nil || late || verb == game.Undo || verb == battlelog.Note
	})

	switch len(open) {
	case 0:
		return "", fault.New(fault.UnknownName, "no game is open").
			TryCommand(`Begin one with "skald game new SCENARIO".`).
			TryOnPage("Begin one under Games.")
	case 1:
		return open[0].Opened.Game, nil
	}
	choices := make([]string, len(open))
	for i, g := range open {
		choices[i] = fmt.Sprintf("%s (%s)", g.Opened.Game, strings.Join(state.PlayerNames(d.Campaign, g.History.Board.Players()), ", "))
	}
	return "", fault.New(fault.Ambiguous, "several games are open: %s", strings.Join(choices, ", ")).
		TryCommand("Say which with --game.")
}

// narrowed keeps the games that pass a test, unless none does.
func narrowed(games []*state.Game, test func(*state.Game) bool) []*state.Game {
	if !slices.ContainsFunc(games, test) {
		return games
	}
	return slices.DeleteFunc(games, func(g *state.Game) bool { return !test(g) })
}

// CheckOpen refuses a game that only a ruling can change.
func CheckOpen(g *state.Game) error {
	if err := checkUndisputed(g); err != nil || !g.Confirmed {
		return err
	}
	return fault.New(fault.Impossible, "game %s is confirmed, so its result stands", g.Opened.Game).
		TryCommand(`Only a note can be added now. If something is wrong, see "skald dispute --help".`).
		TryOnPage("If something is wrong, open a dispute.")
}

// checkUndisputed keeps a game still while it is judged, and once it is void.
func checkUndisputed(g *state.Game) error {
	switch id := g.Opened.Game; {
	case g.Dispute != nil:
		return fault.New(fault.Impossible, "game %s is disputed", id).
			TryCommand(`It stays as it is until the dispute is withdrawn or ruled on; see "skald dispute show %s".`, id).
			TryOnPage("It stays as it is until the dispute is withdrawn or ruled on.")
	case g.Void:
		return fault.New(fault.Impossible, "game %s is void", id).Try("Begin a new game, or dispute the ruling.")
	}
	return nil
}
