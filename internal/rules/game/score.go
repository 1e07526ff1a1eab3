package game

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/scenario"
)

// bank scores the rules of a moment for good.
func (d *decision) bank(moment mechanism.Moment) {
	var banked []events.ScoreLine
	for _, player := range d.Board.Players() {
		if !d.Concerns(moment, player) {
			continue
		}
		for i, rule := range d.scoresAt(moment) {
			banked = d.appendLinesOf(banked, rule, ruleKey(i), player, nil)
		}
		banked = append(banked, d.overCaps(player, moment, banked)...)
	}
	if !d.hasRoomFor(len(d.Board.Score) + len(banked)) {
		return
	}
	for _, line := range banked {
		line.Key += fmt.Sprintf("@%d.%d", d.Board.Turn.Round, d.Board.Turn.Turn)
		// An action that came late has a higher number than the one that banks its points.
		line.Banked = true
		line.Actions = append(line.Actions, d.Board.Actions)
		slices.Sort(line.Actions)
		line.Actions = slices.Compact(line.Actions)
		d.Emit(events.Scored{ScoreLine: line})
	}
}

// scoresAt yields the rules of a moment in this round, with their indexes.
func (d *decision) scoresAt(moment mechanism.Moment) iter.Seq2[int, *scenario.ScoreRule] {
	return func(yield func(int, *scenario.ScoreRule) bool) {
		for i := range d.rules.Score {
			rule := &d.rules.Score[i]
			due := rule.At == moment && (rule.Rounds == nil || slices.Contains(rule.Rounds, d.Board.Turn.Round))
			if due && !yield(i, rule) {
				return
			}
		}
	}
}

// ruleOf returns the rule that gave a line, and the id of the item for which it did. Some lines have no rule.
func (d *decision) ruleOf(key string) (rule *scenario.ScoreRule, item string) {
	digits := strings.IndexFunc(key, func(r rune) bool { return r < '0' || r > '9' })
	if digits < 1 {
		return nil, ""
	}
	number, _ := strconv.Atoi(key[:digits])
	return &d.rules.Score[number-1], key[digits+1:]
}

// ruleKey begins the keys of the lines that a rule gives.
func ruleKey(index int) string { return strconv.Itoa(index + 1) }

func (d *decision) appendLinesOf(lines []events.ScoreLine, rule *scenario.ScoreRule, key string, player events.PlayerID, known lineSet) []events.ScoreLine {
	total := 0
	d.speakFor(player)
	rule.Select(d.Env, func() {
		points, tied := d.pointsOf(rule, player)
		if points == 0 || len(lines) > maxScoreLines {
			return
		}
		line := events.ScoreLine{Player: player, Key: key + "/" + d.Env.It.ID(), Points: points, Control: rule.Into == scenario.CP}
		line.Actions, line.Rule = d.Env.Causes(known.causesOf(&line)), d.Env.Say(&rule.Rule)
		if tied {
			line.Rule += " (tied)"
		}
		lines = append(lines, line)
		total += points
	})
	if rule.Max > 0 && total > rule.Max {
		last := lines[len(lines)-1]
		last.Key, last.Points, last.Rule = key+"-cap", rule.Max-total, "That gives at most "+number(rule.Max)
		lines = append(lines, last)
	}
	return lines
}

func (d *decision) pointsOf(rule *scenario.ScoreRule, player events.PlayerID) (points int, tied bool) {
	if !rule.Most.Given() {
		return d.Env.Whole(&rule.Points), false
	}
	var others []int
	for _, opponent := range d.Board.Opponents(player) {
		d.speakFor(opponent)
		others = append(others, d.Env.Rank(&rule.Most))
	}
	d.speakFor(player)
	switch mine, best := d.Env.Rank(&rule.Most), slices.Max(others); {
	case mine > best:
		return d.Env.Whole(&rule.Points), false
	case mine == best:
		return rule.Tied, true
	}
	return 0, false
}
