package game

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/formula"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

func (d *decision) result() error {
	sheet, err := d.readPaper()
	if err != nil {
		return err
	}
	if err := d.checkTotals(sheet); err != nil {
		return err
	}
	if err := d.enterTotals(sheet, false); err != nil {
		return err
	}
	if sheet.givesControl() {
		if err := d.enterTotals(sheet, true); err != nil {
			return err
		}
	}
	outcome, err := d.judgePaper(sheet)
	if err != nil {
		return err
	}
	if sheet.decisive {
		if err := d.checkDecisive(outcome); err != nil {
			return err
		}
		d.write("decisive")
		outcome.Result = events.Decisive
	}
	if outcome.Winner != nil {
		d.concedeTo(*outcome.Winner, sheet.pairs["how"])
	}
	outcome.Paper = true
	d.finish(outcome, cmp.Or(outcome.Because, "The result came from paper"))
	return nil
}

// checkTotals refuses totals that no game of the scenario can have.
func (d *decision) checkTotals(sheet paper) error {
	if sheet.givesControl() && !d.rules.Awards(scenario.CP) {
		return d.Refuse("%s has no Control Points", d.rules.Name).Try("Give only the VP.")
	}
	sum := 0
	for _, player := range d.Board.Players() {
		sum += sheet.totals[tally{player: player}]
	}
	if outcome := &d.rules.Outcome; outcome.MostVP > 0 && sum > outcome.MostVP {
		return d.Refuse("the totals come to %d, and %s has only %d to win", sum, d.rules.Name, outcome.MostVP).
			Try("Give each player's %s.", cmp.Or(outcome.Counts, "VP as the scenario counts them"))
	}
	return nil
}

// enterTotals puts each player's VP, or CP, in place of those that were worked out.
func (d *decision) enterTotals(sheet paper, control bool) error {
	noun, suffix := "total", ""
	if control {
		noun, suffix = "CP", controlSuffix
	}
	var lines []events.ScoreLine
	for _, player := range d.Board.Players() {
		total, given := sheet.totals[tally{player, control}]
		if !given {
			return d.form.Misfit("the result has no %s for %s", noun, d.Players.Name(player))
		}
		d.write(player.Text() + events.Text(suffix) + "=" + number(total))
		if total > 0 {
			lines = append(lines, events.ScoreLine{
				Player: player, Key: "paper" + suffix, Rule: "Result from paper",
				Points: total, Control: control, Actions: []int{d.Board.Actions},
			})
		}
	}
	d.replaceLines(d.linesThat(func(l *events.ScoreLine) bool { return l.Control == control }), lines)
	return nil
}

func (d *decision) checkDecisive(outcome events.Finished) error {
	switch {
	case d.rules.Outcome.NeverDecisive:
		return d.Refuse("no win in %s is decisive", d.rules.Name).
			TryCommand(`Leave "decisive" out.`).TryOnPage("Untick “Decisive”.")
	case outcome.Winner == nil:
		return fault.New(fault.Impossible, "this result is a draw, and a draw is not decisive").
			TryCommand(`Leave "decisive" out, or add winner=NAME.`).TryOnPage("Untick “Decisive”, or choose the “Winner”.")
	}
	return nil
}

// judgePaper asks the scenario about the totals alone.
// What was recorded of the units, or of CP that the line leaves out, does not count.
func (d *decision) judgePaper(sheet paper) (events.Finished, error) {
	totalsOnly := *d.Board
	totalsOnly.Pieces = d.Board.Select(aMarker.covers)
	if !sheet.givesControl() {
		totalsOnly.Score = slices.DeleteFunc(slices.Clone(d.Board.Score), func(l *events.ScoreLine) bool { return l.Control })
	}
	d.Env.Board = &totalsOnly
	defer func() { d.Env.Board = d.Board }()

	winner, named := sheet.pairs["winner"]
	way, told := sheet.pairs["how"]
	drawn := names.Key(winner) == nobody
	switch {
	case told && (!named || drawn):
		return events.Finished{}, errNoWinner()
	case drawn:
		d.writePair("winner", nobody)
		return drawBetween(d.contenders()), nil
	case !named:
		return d.withGoalOnTotals(d.compare(d.rankOnTotals())), nil
	}
	side, err := d.readWinner(winner)
	if err != nil {
		return events.Finished{}, err
	}
	if told {
		return d.winBy(way, side)
	}
	return d.withGoalOnTotals(d.winFor(side)), nil
}

// rankOnTotals is the scenario's ranking, unless that takes no notice of points.
func (d *decision) rankOnTotals() []formula.Expr {
	rank := d.rules.Outcome.Rank
	if slices.ContainsFunc(rank, func(x formula.Expr) bool { return x.Uses(scenario.VP) || x.Uses(scenario.CP) }) {
		return rank
	}
	return nil
}

// withGoalOnTotals makes a win that of a goal, if the winner's points meet one.
func (d *decision) withGoalOnTotals(outcome events.Finished) events.Finished {
	for i := 0; i < len(d.rules.Goals) && outcome.Winner != nil; i++ {
		d.Env.Me = *outcome.Winner
		if goal := &d.rules.Goals[i]; goal.OnTotals() && d.Env.Test(&goal.When) {
			return d.winAt(goal, *outcome.Winner)
		}
	}
	return outcome
}
