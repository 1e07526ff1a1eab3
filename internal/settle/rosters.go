package settle

import (
	"slices"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// roster is a player's units from one event on.
type roster struct {
	seq uint64
	*state.Roster
}

func (r *run) readRoster(event *events.Event, e events.RosterStored) {
	j, earlier := &r.events.Journal, r.rosters[e.Player]
	// A unit that is entered late, and not recruited, may have fought already.
	isNew := func(unit events.RosterUnit) bool {
		return r.recruited[scoreboard.UnitID(e.Player, unit.ID)] == 0 && (len(earlier) == 0 || !earlier[len(earlier)-1].Has(unit.ID))
	}
	if slices.ContainsFunc(e.Units, isNew) {
		r.backTo(0)
		j.OnUndo(func() { r.backTo(0) })
	}
	scoreboard.Put(j, r.rosters, e.Player, append(earlier, roster{event.Seq, &state.Roster{Units: e.Units}}))

	s := r.stepAt(event.Seq, event.At)
	s.undated, s.players = true, []events.PlayerID{e.Player}
	s.play = func() {
		for _, unit := range r.board.UnitsOf(e.Player) {
			scoreboard.Set(r.journal(), &unit.Listed, false)
		}
		for _, sheet := range e.Units {
			unit := r.board.Holder(scoreboard.UnitID(e.Player, sheet.ID))
			scoreboard.Set(r.journal(), &unit.Sheet, sheet)
			scoreboard.Set(r.journal(), &unit.Listed, true)
		}
	}
	r.change(j, nil, s)
}

// unitIn returns the unit of a roster that one in a game stands for, or nil. It was on the
// roster when the game was recorded, or was entered later without being recruited.
func (r *run) unitIn(result *state.Result, player events.PlayerID, id string) *scoreboard.Holder {
	rosters := r.rosters[player]
	for len(rosters) > 1 && rosters[1].seq < result.Recorded {
		rosters = rosters[1:]
	}
	if len(rosters) == 0 {
		return nil
	}
	i := 0
	recruited := r.recruited[scoreboard.UnitID(player, id)]
	if result.Confirmed == 0 || recruited < result.Confirmed {
		i = max(0, slices.IndexFunc(rosters, func(then roster) bool { return then.Has(id) }))
	}
	sheet, known := rosters[i].Origin(id)
	recruited = r.recruited[scoreboard.UnitID(player, sheet.ID)]
	if !known || result.Confirmed != 0 && recruited > result.Confirmed {
		return nil
	}
	unit := r.board.Holder(scoreboard.UnitID(player, sheet.ID))
	if unit.Sheet.ID == "" {
		scoreboard.Set(r.journal(), &unit.Sheet, sheet)
	}
	return unit
}
