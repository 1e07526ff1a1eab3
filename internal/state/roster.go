package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/names"
)

// Roster is a player's roster, folded.
type Roster struct {
	Units   []events.RosterUnit
	Former  []events.RosterUnit          // those that it no longer has, whose history is theirs still
	Listed  map[string]events.ListedUnit // as their army lists had them, by the keys of their ids
	Allowed int                          // points beyond the limits
	Enemies []events.EnemySworn
}

// Roster returns a player's roster, which has no units if they have stored none. The caller must not change it.
func (s *Season) Roster(player events.PlayerID) *Roster { return cmp.Or(s.rosters[player], &Roster{}) }

func (s *Season) foldRoster(payload events.Payload) {
	change := func(player events.PlayerID) *Roster {
		r := new(*s.Roster(player))
		put(&s.rosters, player, r)
		return r
	}
	switch e := payload.(type) {
	case events.RosterStored:
		change(e.Player).store(e)
	case events.PointsAllowed:
		change(e.Player).Allowed = e.Points
	case events.EnemySworn:
		r := change(e.Player)
		r.Enemies = append(slices.Clip(r.Enemies), e)
	}
}

func (r *Roster) store(e events.RosterStored) {
	kept := map[string]bool{}
	for _, unit := range e.Units {
		kept[names.Key(unit.ID)] = true
	}
	r.Former = slices.DeleteFunc(slices.Concat(r.Former, r.Units), func(unit events.RosterUnit) bool { return kept[names.Key(unit.ID)] })
	r.Units, r.Listed = e.Units, maps.Clone(r.Listed)
	for _, unit := range e.Listed {
		put(&r.Listed, names.Key(unit.ID), unit)
	}
}

// SameUnit reports whether two ids name one unit.
func SameUnit(a, b string) bool { return names.Key(a) == names.Key(b) }

// Has reports whether a unit has that id.
func (r *Roster) Has(id string) bool { return r.index(id) >= 0 }

func (r *Roster) index(id string) int {
	return slices.IndexFunc(r.Units, func(unit events.RosterUnit) bool { return SameUnit(unit.ID, id) })
}

// Find returns a unit by its id, in any letter case.
func (r *Roster) Find(id string) (events.RosterUnit, error) {
	if i := r.index(id); i >= 0 {
		return r.Units[i], nil
	}
	ids := make([]string, len(r.Units))
	for i, unit := range r.Units {
		ids[i] = unit.ID
	}
	return events.RosterUnit{}, names.Unknown("unit of the roster", id, ids)
}

// Origin returns the unit that one in a game stands for: that with its id, or
// with its id less the number that is added to keep ids apart.
func (r *Roster) Origin(id string) (events.RosterUnit, bool) {
	i := r.index(id)
	former := slices.ContainsFunc(r.Former, func(unit events.RosterUnit) bool { return SameUnit(unit.ID, id) })
	if stem, numbered := strings.CutSuffix(strings.TrimRight(id, "0123456789"), "-"); i < 0 && numbered && !former {
		i = r.index(stem)
	}
	if i < 0 {
		return events.RosterUnit{}, false
	}
	return r.Units[i], true
}

// Among reports whether a unit is one of those that were in a game.
func (r *Roster) Among(unit events.RosterUnit, ids []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool {
		origin, _ := r.Origin(id)
		return origin.ID == unit.ID
	})
}

// With returns the units, with one changed or added.
func (r *Roster) With(unit events.RosterUnit) []events.RosterUnit {
	units := slices.Clone(r.Units)
	if i := r.index(unit.ID); i >= 0 {
		units[i] = unit
		return units
	}
	return append(units, unit)
}
