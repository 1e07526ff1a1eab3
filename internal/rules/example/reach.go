package example

import (
	"slices"

	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
)

// Unreached lists the scoring lines and the endings of a scenario, in any of its variants, that none of some games has reached.
func Unreached(book *scenario.Book, games []*Game) (missed []string) {
	var reached []string
	for _, g := range games {
		if rules, err := book.Rules(g.Board.Options); err == nil {
			reached = append(reached, game.Reached(rules, g.Board)...)
		}
	}
	for _, rules := range book.Variations() {
		for _, rule := range game.Reachable(rules) {
			if !slices.Contains(reached, rule) && !slices.Contains(missed, rule) {
				missed = append(missed, rule)
			}
		}
	}
	return missed
}
