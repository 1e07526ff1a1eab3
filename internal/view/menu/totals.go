package menu

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/view/offer"
)

func totals(r *scenario.Rules, added []events.Counter) offer.Totals {
	t := offer.Totals{
		Counts: cmp.Or(r.Outcome.Counts, "VP"), Most: r.Outcome.MostVP,
		Control: r.Awards(scenario.CP), NeverDecisive: r.Outcome.NeverDecisive,
	}
	for _, counter := range game.Counters(r, &board.Board{Chosen: events.Chosen{Counters: added}}) {
		if isClaim(counter.Name, added) || r.HeedsBesideTotals(counter.Name) {
			t.Counters = append(t.Counters, offer.Blank{
				Label: title(counter.Name), Key: counter.Name, Min: 1, Max: cmp.Or(counter.Most, battlelog.Largest), Optional: true,
			})
		}
	}
	for _, way := range r.Ways() {
		t.Ways = append(t.Ways, offer.Choice{Label: way.Label(), Word: way.Name})
	}
	if r.HeedsBesideTotals("killedBy") {
		t.Kills = kills(r)
	}
	return t
}

func kills(r *scenario.Rules) (blanks []offer.Blank) {
	for kind, marker := range r.Markers.All() {
		if marker.Own || !marker.Wounds.Given() {
			continue
		}
		for _, id := range marker.Names(kind) {
			line := "destroy " + battlelog.Quote(id)
			blanks = append(blanks, offer.Blank{Label: "Slew the " + offer.Prose(id), Key: id, Choices: blows(r, kind, line), Optional: true})
		}
	}
	return blanks
}

// blows lists how a marker can be slain. A blow that wins the game is left to the ways to win.
func blows(r *scenario.Rules, kind, line string) (list []offer.Choice) {
	for _, key := range r.Machinery.Keys("destroy") {
		for _, blow := range key.Values {
			wins := slices.ContainsFunc(r.Goals, func(goal scenario.Goal) bool { return goal.When.Uses(blow) })
			if key.Marker == kind && !wins {
				list = append(list, offer.Choice{Label: offer.Prose(blow), Word: line + " " + key.Name + "=" + blow})
			}
		}
	}
	if list == nil {
		return []offer.Choice{{Label: "yes", Word: line}}
	}
	return list
}

// isClaim reports whether a counter is one that the campaign adds for players to gain.
func isClaim(name string, added []events.Counter) bool {
	return slices.ContainsFunc(added, func(c events.Counter) bool { return c.Name == name && !c.Opening })
}
