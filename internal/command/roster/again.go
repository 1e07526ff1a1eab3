package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// Origin is what an army list knows of a unit beyond its line.
type Origin struct {
	Key   string // what the list builder knows it by, if anything
	OwnID bool   // the file gives its id, which is otherwise made from its name
}

// known is a unit that the roster has or once had.
type known struct {
	unit   events.RosterUnit
	listed events.ListedUnit // as its last list had it; empty if it came from none
	gone   bool
}

func knownUnits(o season.Owner) map[string]known {
	all := map[string]known{}
	for i, unit := range slices.Concat(o.Roster.Former, o.Roster.Units) {
		all[names.Key(unit.ID)] = known{unit, o.Roster.Listed[names.Key(unit.ID)], i < len(o.Roster.Former)}
	}
	return all
}

// carryOver takes in a new version of a player's list. History goes by a unit's id, so each unit gets
// that of the one that it was, or else one that has none. What was set by hand stays too.
func carryOver(o season.Owner, fresh []events.RosterUnit, origins []Origin) (units []events.RosterUnit, listed []events.ListedUnit) {
	before := knownUnits(o)
	ids := recognise(before, fresh, origins)
	nameNewcomers(o, before, fresh, ids)
	for i, unit := range fresh {
		unit.ID = ids[i]
		listed = append(listed, events.ListedUnit{RosterUnit: unit, Key: origins[i].Key})
		if was, found := before[names.Key(unit.ID)]; found {
			unit = keepChanges(was, unit, fresh)
		}
		units = append(units, unit)
	}
	return units, listed
}

// recognise returns each unit's id, or "" for a newcomer. The likest pairs are matched first.
func recognise(before map[string]known, fresh []events.RosterUnit, origins []Origin) []string {
	type pair struct {
		fresh    int
		id       string
		distance []int
	}
	ids, taken := make([]string, len(fresh)), map[string]bool{}
	var pairs []pair
	for _, key := range slices.Sorted(maps.Keys(before)) {
		was := before[key]
		name := names.Key(cmp.Or(was.listed.Name, was.unit.Name, was.unit.ID))
		for i, unit := range fresh {
			sameKey := origins[i].Key != "" && origins[i].Key == was.listed.Key
			sameID := was.listed.ID == "" && key == names.Key(unit.ID) // typed in before there was a list
			sameName := name == names.Key(cmp.Or(unit.Name, unit.ID))
			models, cost := gap(unit.Models, was.unit.Models), gap(unit.Cost, was.unit.Cost)
			if sameKey || (sameName || sameID) && (!was.gone || models+cost == 0) {
				distance := []int{unless(sameKey), unless(!was.gone), unless(sameName), models, cost, unless(key == names.Key(unit.ID))}
				pairs = append(pairs, pair{i, was.unit.ID, distance})
			}
		}
	}
	for i, unit := range fresh {
		if origins[i].OwnID {
			ids[i], taken[names.Key(unit.ID)] = unit.ID, true
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return slices.Compare(a.distance, b.distance) })
	for _, p := range pairs {
		if ids[p.fresh] == "" && !taken[names.Key(p.id)] {
			ids[p.fresh], taken[names.Key(p.id)] = p.id, true
		}
	}
	return ids
}

func gap(a, b int) int { return max(a-b, b-a) }

func unless(alike bool) int {
	if alike {
		return 0
	}
	return 1
}

// nameNewcomers fills in the ids that are empty. A split unit's parts have fought under numbered ids, which are used up too.
func nameNewcomers(o season.Owner, before map[string]known, fresh []events.RosterUnit, ids []string) {
	used := map[string]bool{}
	for key := range before {
		used[key] = true
	}
	for _, id := range ids {
		used[names.Key(id)] = true
	}
	for _, result := range o.ResultsOf(o.PlayerID) {
		for _, id := range result.Seat(o.PlayerID).Units {
			if _, found := o.Roster.Origin(id); found {
				used[names.Key(id)] = true
			}
		}
	}
	for i, unit := range fresh {
		if ids[i] != "" {
			continue
		}
		stem, numbered := strings.CutSuffix(strings.TrimRight(unit.ID, "0123456789"), "-")
		if !numbered {
			stem = unit.ID
		}
		ids[i] = unit.ID
		for n := 2; used[names.Key(ids[i])]; n++ {
			ids[i] = fmt.Sprintf("%s-%d", stem, n)
		}
		used[names.Key(ids[i])] = true
	}
}

// keepChanges keeps what the roster says of a unit wherever the list says nothing new. Size and cost are always the list's.
func keepChanges(was known, unit events.RosterUnit, list []events.RosterUnit) events.RosterUnit {
	old := was.listed.RosterUnit
	if old.ID == "" {
		// With no earlier list to compare, this one decides on the flags that it uses.
		old = events.RosterUnit{Profile: 1, Flags: slices.DeleteFunc(slices.Clone(was.unit.Flags), func(flag string) bool {
			return !slices.ContainsFunc(list, func(u events.RosterUnit) bool { return slices.Contains(u.Flags, flag) })
		})}
	}
	if unit.Type == "" || unit.Type == old.Type {
		unit.Type = was.unit.Type
	}
	if unit.Profile == old.Profile {
		unit.Profile = was.unit.Profile
	}
	if unit.Name == old.Name {
		unit.Name = was.unit.Name
	}
	var flags []string
	for _, flag := range slices.Concat(unit.Flags, was.unit.Flags) {
		now, then := slices.Contains(unit.Flags, flag), slices.Contains(old.Flags, flag)
		if now && !then || now == then && slices.Contains(was.unit.Flags, flag) {
			flags = append(flags, flag)
		}
	}
	unit.Flags, unit.Keys = slices.Compact(slices.Sorted(slices.Values(flags))), was.unit.Keys
	return unit
}
