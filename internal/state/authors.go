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

// noteMender is noteAuthor for a strike or an amendment.
func (g *Game) noteMender(by events.Actor, e events.ActionMended) {
	was := g.History.Action(e.Number).Effects
	if (was.ChangeRecord() || e.Effects.ChangeRecord()) && !reflect.DeepEqual(was, e.Effects) {
		g.LastBy = by
	}
	g.noteSeats(by, e.Effects)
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
