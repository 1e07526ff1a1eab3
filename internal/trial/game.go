package trial

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/command/play"
	"skald/internal/plan"
	"skald/internal/view"
)

// scores are those of one game after another.
var scores = [][2]int{{48, 31}, {20, 35}, {30, 30}, {62, 15}, {27, 22}, {41, 18}, {12, 39}}

// mostStakes bounds the search for a land to play for.
const mostStakes = 60

// report enters a game in the first form that its scenario takes, and reports whether there was one.
func (p *playing) report(table, scenarios []string) bool {
	result := play.ReportResult{Scenario: "plain", Repeat: play.Repeat{Again: true}, Stake: p.stake(table)}
	if len(scenarios) > 0 {
		result.Scenario = scenarios[p.games%len(scenarios)]
	}
	for i, claim := range p.plan.ClaimsMade(plan.InGame) {
		if (p.games+i)%3 == 0 {
			result.Claims = append(result.Claims, table[0]+":"+claim)
		}
	}
	for _, result.Line = range resultLines(table, scores[p.games%len(scores)]) {
		if p.do(result) == nil {
			return true
		}
	}
	return false
}

func resultLines(table []string, score [2]int) []string {
	totals := func(first, others int) string {
		words := []string{fmt.Sprint(table[0], "=", first)}
		for i, player := range table[1:] {
			words = append(words, fmt.Sprint(player, "=", max(0, others-i)))
		}
		return strings.Join(words, " ")
	}
	// Some scenarios have few points to win, and some go by more than points.
	few, winner := totals(2, 1), " winner="+table[0]
	if score[0] < score[1] {
		few, winner = totals(1, 2), " winner="+table[1]
	}
	if score[0] == score[1] {
		return []string{totals(score[0], score[1]), totals(1, 1), few + winner}
	}
	return []string{totals(score[0], score[1]) + winner, few + winner, few + winner + " decisive", few}
}

// stake finds a land that the first at a table may attack.
func (p *playing) stake(table []string) string {
	all := p.plan.Map.Board.Lands
	for _, land := range all[:min(len(all), mostStakes)] {
		if attack, err := view.ProspectsOf(p.Loaded, land.ID, table[0]); err == nil && slices.Contains(attack.Defenders, table[1]) {
			return land.ID
		}
	}
	return ""
}
