package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
)

// Confirm makes a finished game count, and pays its rewards.
type Confirm struct {
	Game events.GameID
}

func (c Confirm) decide(d *decider) (err error) {
	if d.game, err = findGame(d.archive, c.Game); err != nil {
		return err
	}
	d.Game = d.game.Opened.Game
	if err := d.checkPlaysIn(d.game); err != nil {
		return err
	}
	b, by := &d.game.history.Board, d.actor()
	switch {
	case d.game.Confirmed:
		return fault.New(fault.Duplicate, "game %s is confirmed already", d.Game).Try("There is nothing more to do.")
	case b.Outcome == nil:
		return fault.New(fault.Impossible, "game %s is not finished", d.Game).Try(`Record "end-game" or a "result" line first.`)
	case !by.Organiser && slices.Contains(b.SideOf(by.Player).Players, d.game.LastBy.Player):
		return fault.New(fault.Forbidden, "%s recorded this result", d.Name(d.game.LastBy.Player)).Try("It waits for an opponent, or for the organiser.")
	}
	return d.confirm()
}

func (d *decider) confirm() error {
	if err := d.emit(events.GameConfirmed{Game: d.Game, Revision: d.game.Revision}); err != nil {
		return err
	}
	b := &d.game.history.Board
	for _, player := range b.Players() {
		for _, reward := range d.game.rewards(b, player) {
			if err := d.emit(events.LedgerPosted{Player: player, Reward: reward, Game: d.Game}); err != nil {
				return err
			}
		}
	}
	return nil
}
