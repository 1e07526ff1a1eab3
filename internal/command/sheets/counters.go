package sheets

import (
	"fmt"
	"maps"
	"slices"

	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/scenario"
)

// Control is the name of Control Points among a row's counters.
const Control = scenario.CP

func (e *entry) hasCounters() bool { return len(e.Counters[0])+len(e.Counters[1]) > 0 }

// countersFit reports whether a stored game of the row's players has the counters that the row gives.
func (e *entry) countersFit(g *storedGame) bool {
	for i, player := range e.ids {
		seat := g.Seat(player)
		for name, count := range e.Counters[i] {
			if seat == nil || name == Control && seat.CP != count || name != Control && seat.Counters[name] != count {
				return false
			}
		}
	}
	return true
}

// gainsOf writes the counters that pay beside the totals. A game that a row with none corrects keeps its own.
func (im *importer) gainsOf(e *entry, rules *scenario.Rules) (lines []string, err error) {
	counters := e.Counters
	if !e.hasCounters() {
		if !e.keepsPlayers() {
			return nil, nil
		}
		counters = [2]map[string]int{e.game.Seat(e.ids[0]).Counters, e.game.Seat(e.ids[1]).Counters}
	}
	s, err := im.Season()
	if err != nil {
		return nil, err
	}
	claims := s.Plan.ClaimsMade(plan.InGame)
	for i, player := range e.ids {
		for _, name := range slices.Sorted(maps.Keys(counters[i])) {
			own := rules.Counters.Get(name) != nil
			switch count := counters[i][name]; {
			case count <= 0 || name == Control:
			case slices.Contains(claims, name) || own && rules.HeedsBesideTotals(name):
				lines = append(lines, fmt.Sprintf("gain %s %s %d", battlelog.Quote(im.Name(player)), battlelog.Quote(name), count))
			case !own && e.hasCounters():
				im.warn(e, "%s counts for nothing, since neither the scenario nor the campaign knows it.", name)
			}
		}
	}
	return lines, nil
}
