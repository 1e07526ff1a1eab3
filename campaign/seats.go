package campaign

import (
	"maps"
	"reflect"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
	"skald/internal/state"
)

// checkWithinRights holds what any command has done against who gave it. It looks at the
// outcome, so it does not matter by which line, mend or undo that came about.
func (d *Draft) checkWithinRights() error {
	if d.By.Organiser || len(d.Events) == 0 {
		return nil
	}
	var before *state.Game // nil unless the command is about a game that was there already
	if number := state.GameNumber(d.GameID); number > 0 && number <= d.Before.Games {
		var err error
		if before, err = d.Before.Game(d.GameID); err != nil {
			return err
		}
	}
	if d.Before.Player(d.By.Player).Dropped && (before == nil || !before.HasPlayer(d.By.Player)) {
		return fault.New(fault.Forbidden, "%s has dropped out, and can only finish or dispute their own games", d.Before.PlayerName(d.By.Player)).
			Try("The organiser can bring them back.")
	}
	if before == nil || d.Game.OpenedBy == d.By.Player {
		return nil
	}
	return d.checkOthersKept(before)
}

// checkOthersKept is for a player in a game that someone else began. They take away no seat
// but those that they gave; and one who came unasked leaves the muster of others' armies alone.
func (d *Draft) checkOthersKept(before *state.Game) error {
	me, was, now := d.By.Player, &before.History.Board, &d.Game.History.Board
	if !before.HasPlayer(me) && !d.Game.HasPlayer(me) {
		return d.errNotInGame(me)
	}
	unasked := (was.StartedAt == 0 || d.revisesMuster()) && (!before.HasPlayer(me) || before.SeatedBy[me] == me)
	for _, other := range state.Except(was.Players(), []events.PlayerID{me}) {
		changed := !d.Game.HasPlayer(other) || unasked && !keepsArmy(was, now, other)
		if changed && before.SeatedBy[other] != me {
			return fault.New(fault.Forbidden, "that would change %s's part of the muster", d.Name(other)).
				Try("They can change it, and so can the organiser, or whoever began the game.")
		}
	}
	return nil
}

// revisesMuster reports whether the command mends or adds a line that comes before its game's start.
func (d *Draft) revisesMuster() bool {
	history := &d.Game.History
	inMuster := func(number int) bool {
		return history.Board.StartedAt == 0 || history.Position(number) < history.Position(history.Board.StartedAt)
	}
	return slices.ContainsFunc(d.Events, func(payload events.Payload) bool {
		switch e := payload.(type) {
		case events.ActionMended:
			return inMuster(e.Number)
		case events.ActionInserted:
			return e.Held == 0 && inMuster(e.Number)
		}
		return false
	})
}

// keepsArmy reports whether a player has the same game, seat and units on two boards.
func keepsArmy(was, now *board.Board, player events.PlayerID) bool {
	sameTerms := maps.Equal(was.Options, now.Options) && was.Seat(player).Role == now.Seat(player).Role
	return sameTerms && reflect.DeepEqual(state.Mustered(was, player), state.Mustered(now, player))
}

func (d *Draft) errNotInGame(player events.PlayerID) error {
	return fault.New(fault.Forbidden, "%s does not play in this game", d.Name(player)).
		Try("Its players and the organiser can record it.")
}
