package game

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// bankByHand records points that the scenario banks turn by turn, where nobody recorded the turns.
func (d *decision) bankByHand() error {
	player, err := d.readPlayer(d.args.Words[0])
	if err != nil {
		return err
	}
	points, err := battlelog.Count("points", d.args.Words[1])
	if err != nil {
		return err
	}
	d.write(number(points))
	into := scenario.VP
	if word, given := d.args.Pairs["into"]; given {
		if into, err = names.Find("kind of points", word, []string{scenario.VP, scenario.CP}); err != nil {
			return err
		}
		d.writePair("into", events.Literal(into))
	}
	rule := d.rules.FirstBanked(into)
	if rule < 0 {
		return d.Refuse("%s banks no %s turn by turn", d.rules.Name, strings.ToUpper(into)).
			Try("Record what scores, or give the totals.")
	}
	lines := []events.ScoreLine{{
		Player: player, Key: ruleKey(rule) + "/", Rule: "Scored during the game",
		Points: points, Control: into == scenario.CP, Actions: []int{d.Board.Actions},
	}}
	// They belong to no one round, so only a cap on the whole game applies.
	for _, line := range append(lines, d.overCaps(player, mechanism.EveryLine, lines)...) {
		line.Key, line.Banked = line.Key+fmt.Sprintf("@0.%d", d.Board.Actions), true
		d.Emit(events.Scored{ScoreLine: line})
	}
	return nil
}
