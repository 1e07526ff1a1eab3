package game

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
)

const afterLastRound = "The last round"

// Reachable names a scenario's scoring lines and its own endings, by their wording in its file.
func Reachable(rules *scenario.Rules) (all []string) {
	for _, rule := range rules.Score {
		all = append(all, rule.Rule.Source)
	}
	for _, goal := range rules.Goals {
		all = append(all, goal.Because.Source)
	}
	if rules.Ending.Rounds.Given() {
		all = append(all, afterLastRound)
	}
	if rules.Ending.When.Given() && rules.Machinery.Overtime() == nil {
		all = append(all, rules.Ending.Because)
	}
	return all
}

// Reached names those of them that a game shows.
func Reached(rules *scenario.Rules, b board.Board) (reached []string) {
	for i, rule := range rules.Score {
		if slices.ContainsFunc(b.Score, func(l *events.ScoreLine) bool { return strings.HasPrefix(l.Key, ruleKey(i)+"/") }) {
			reached = append(reached, rule.Rule.Source)
		}
	}
	if b.Outcome == nil {
		return reached
	}
	d := decision{Play: rules.Machinery.Begin(b, nil)}
	switch b.Outcome.Because {
	case d.lastRound():
		return append(reached, afterLastRound)
	case events.Literal(rules.Ending.Because):
		return append(reached, rules.Ending.Because)
	}
	for i := 0; i < len(rules.Goals) && b.Outcome.Winner != nil; i++ {
		d.Env.Me = *b.Outcome.Winner
		if d.Env.Say(&rules.Goals[i].Because) == b.Outcome.Because {
			reached = append(reached, rules.Goals[i].Because.Source)
		}
	}
	return reached
}
