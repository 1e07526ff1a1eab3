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
	return t
}

// isClaim reports whether a counter is one that the campaign adds for players to gain.
func isClaim(name string, added []events.Counter) bool {
	return slices.ContainsFunc(added, func(c events.Counter) bool { return c.Name == name && !c.Opening })
}
