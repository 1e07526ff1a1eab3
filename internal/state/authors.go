package state

import (
	"maps"
	"reflect"

	"skald/events"
)

// noteAuthor keeps track of who has shaped the game, before an action is folded.
// A note or a picture line changes nothing, so whoever writes one or takes it back has vouched for nothing.
func (g *Game) noteAuthor(by events.Actor, e events.ActionRecorded) {
	effects := e.Effects
	if e.Undoes != 0 {
		effects = g.History.Latest().Effects
	}
	if effects.ChangeRecord() {
		g.LastBy = by
	}
	g.noteSeats(by, e.Effects)
}

// mend folds a strike or an amendment.
func (g *Game) mend(by events.Actor, e events.ActionMended) {
	was, before := g.History.Action(e.Number).Effects, g.upshot()
	g.noteSeats(by, e.Effects)
	g.History.Mend(e)
	if (was.ChangeRecord() || e.Effects.ChangeRecord()) && !reflect.DeepEqual(was, e.Effects) {
		g.noteReviser(by, before)
	}
}

// noteReviser leaves a finished game its author unless the result has changed,
// so that an opponent who mends a detail has not thereby agreed to the score.
func (g *Game) noteReviser(by events.Actor, before *Result) {
	if before == nil || !reflect.DeepEqual(before, g.upshot()) {
		g.LastBy = by
	}
}

// upshot is what a finished game's players vouch for, or nil for any other game.
func (g *Game) upshot() *Result {
	if g.History.Board.Outcome == nil {
		return nil
	}
	whole := g.Result()
	for i := range whole.Seats {
		seat := &whole.Seats[i]
		seat.Units, seat.Arrived, seat.Points = nil, nil, 0
	}
	return &Result{Outcome: whole.Outcome, Stake: whole.Stake, Seats: whole.Seats}
}

func (g *Game) noteSeats(by events.Actor, effects events.Effects) {
	for _, effect := range effects {
		if seat, ok := effect.(events.Seated); ok && !g.HasPlayer(seat.Player) {
			seatedBy := map[events.PlayerID]events.PlayerID{} // forks of the game share the old one
			maps.Copy(seatedBy, g.SeatedBy)
			seatedBy[seat.Player], g.SeatedBy = by.Player, seatedBy
		}
	}
}
