package game

import (
	"fmt"
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/scenario"
)

// rescore works out afresh every line that is not banked, and emits the changes.
func (d *decision) rescore() {
	defer d.Env.BorrowRoom()()
	stale := d.linesThat(func(l *events.ScoreLine) bool { return !l.Banked })
	// The formulas see only banked points, so that no line can feed on itself.
	seen := *d.Board
	seen.Score = slices.DeleteFunc(slices.Clone(seen.Score), func(l *events.ScoreLine) bool { return !l.Banked })
	d.Env.Board = &seen
	fresh := make([]events.ScoreLine, 0, len(d.Board.Score)-len(seen.Score))
	for _, player := range seen.Players() {
		fresh = d.appendLinesAt(fresh, mechanism.EveryLine, player, stale)
		total, _ := seen.Points(player)
		for _, line := range fresh {
			if line.Player == player && !line.Control {
				total += line.Points
			}
		}
		if total < 0 {
			fresh = append(fresh, events.ScoreLine{Player: player, Key: "floor", Rule: "A total never falls below zero", Points: -total})
		}
	}
	d.Env.Board = d.Board
	if d.hasRoomFor(len(seen.Score) + len(fresh)) {
		d.replaceLines(stale, fresh)
	}
}

// bank scores the rules of a moment for good.
func (d *decision) bank(moment mechanism.Moment) {
	var banked []events.ScoreLine
	for _, player := range d.Board.Players() {
		if d.Concerns(moment, player) {
			banked = d.appendLinesAt(banked, moment, player, nil)
		}
	}
	if !d.hasRoomFor(len(d.Board.Score) + len(banked)) {
		return
	}
	for _, line := range banked {
		line.Key += fmt.Sprintf("@%d.%d", d.Board.Turn.Round, d.Board.Turn.Turn)
		line.Banked, line.Actions = true, slices.Compact(append(line.Actions, d.Board.Actions))
		d.Emit(events.Scored{ScoreLine: line})
	}
}

func (d *decision) appendLinesAt(lines []events.ScoreLine, moment mechanism.Moment, player events.PlayerID, known lineSet) []events.ScoreLine {
	for i := range d.rules.Score {
		rule := &d.rules.Score[i]
		if rule.At == moment && (rule.Rounds == nil || slices.Contains(rule.Rounds, d.Board.Turn.Round)) {
			lines = d.appendLinesOf(lines, rule, ruleKey(i), player, known)
		}
	}
	return append(lines, d.overCaps(player, moment, lines)...)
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
		if line.Actions, line.Rule = d.Env.Causes(known.causesOf(&line)), d.Env.Say(&rule.Rule); tied {
			line.Rule += " (tied)"
		}
		lines, total = append(lines, line), total+points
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
