package view

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
)

// fates is what has become of every unit, to be compared with the same in another season.
type fates map[events.PlayerID]unitFates

type unitFates struct {
	units settle.Units
	owed  []settle.Roll
}

func fatesOf(s *season.Season) fates {
	all := fates{}
	for _, player := range s.Players {
		if o := s.Owner(player.ID); o.Roster.Units != nil {
			all[player.ID] = unitFates{settle.UnitsOf(s.Season, player.ID, 0), o.Owed()}
		}
	}
	return all
}

// of says in a few words how a unit stands.
func (f unitFates) of(id string) string {
	unit := f.units.Of(id)
	words := slices.Concat([]string{unit.Status}, unit.Traits)
	for _, roll := range f.owed {
		if roll.Holder.Unit == id {
			words = append(words, "owing a roll on "+roll.Table)
		}
	}
	return strings.Join(words, ", ")
}

// changesTo tells of the units whose fate is another, and of those that fought when they would now have been dead or resting.
func (was fates) changesTo(now fates, s *season.Season) (changes, relied []string) {
	for _, player := range s.Players {
		before, after := was[player.ID], now[player.ID]
		for _, id := range slices.Sorted(maps.Keys(after.units)) {
			name := player.Name + "'s " + targetName(s.Owner(player.ID), id, "")
			if before.of(id) != after.of(id) {
				changes = append(changes, fmt.Sprintf("%s: %s, in place of %s.", name, after.of(id), before.of(id)))
			}
			known := unreadyIn(before.units.Of(id))
			fresh := slices.DeleteFunc(unreadyIn(after.units.Of(id)), func(game string) bool { return slices.Contains(known, game) })
			if len(fresh) > 0 {
				relied = append(relied, fmt.Sprintf("%s fought in %s. The army stands.", name, names.And(fresh)))
			}
		}
	}
	return changes, relied
}

func unreadyIn(unit settle.Unit) (games []string) {
	for _, battle := range unit.Battles {
		if battle.Status != scoreboard.Ready {
			games = append(games, fmt.Sprintf("%s, when it would have been %s", battle.Game, battle.Status))
		}
	}
	return games
}
