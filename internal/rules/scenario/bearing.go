package scenario

import (
	"cmp"
	"slices"

	"skald/internal/rules/formula"
	"skald/internal/rules/mechanism"
)

// Heeds reports whether any of some words or names has a bearing on the score, the winner or the rewards
// as things stand at the end. What is banked turn by turn has none.
func (r *Rules) Heeds(words ...string) bool {
	formulas := r.verdictFormulas()
	for i := range r.Score {
		if rule := &r.Score[i]; rule.At == mechanism.EveryLine {
			formulas = append(formulas, rule.formulas()...)
		}
	}
	for i := range r.Goals {
		if goal := &r.Goals[i]; goal.At == mechanism.EveryLine {
			formulas = append(formulas, &goal.When)
		}
	}
	if anyUses(formulas, "controls", "controlled", "controller") {
		formulas = append(formulas, r.Machinery.ControlFormulas()...)
	}
	return anyUses(formulas, words...)
}

// Scores reports whether any scoring line, banked or not, has one of some words or names.
func (r *Rules) Scores(words ...string) bool {
	return slices.ContainsFunc(r.Score, func(rule ScoreRule) bool { return anyUses(rule.formulas(), words...) })
}

// HeedsBesideTotals reports whether a counter has a bearing on the winner or the rewards even when the totals are given.
func (r *Rules) HeedsBesideTotals(counter string) bool { return anyUses(r.verdictFormulas(), counter) }

// Awards reports whether any line scores a kind of points.
func (r *Rules) Awards(into string) bool {
	return slices.ContainsFunc(r.Score, func(rule ScoreRule) bool { return cmp.Or(rule.Into, VP) == into })
}

// FirstBanked returns the index of the first line that banks a kind of points, or -1.
func (r *Rules) FirstBanked(into string) int {
	return slices.IndexFunc(r.Score, func(rule ScoreRule) bool {
		return rule.At != mechanism.EveryLine && cmp.Or(rule.Into, VP) == into
	})
}

func (r *Rules) verdictFormulas() []*formula.Expr {
	formulas := []*formula.Expr{&r.Outcome.Wins, &r.Outcome.Decisive}
	for i := range r.Outcome.Rank {
		formulas = append(formulas, &r.Outcome.Rank[i])
	}
	for i := range r.Rewards {
		formulas = append(formulas, &r.Rewards[i].Glory, &r.Rewards[i].Loot)
	}
	return formulas
}

func (s *ScoreRule) formulas() []*formula.Expr {
	return []*formula.Expr{&s.When, &s.Each, &s.Where, &s.Most, &s.Points}
}

func anyUses(formulas []*formula.Expr, words ...string) bool {
	return slices.ContainsFunc(formulas, func(x *formula.Expr) bool { return slices.ContainsFunc(words, x.Uses) })
}
