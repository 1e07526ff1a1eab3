package game

import (
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
)

// paper is what a result line declares.
type paper struct {
	totals   map[events.PlayerID]int
	winner   *string
	decisive bool
}

func (d *decision) result() error {
	sheet, err := d.readPaper()
	if err != nil {
		return err
	}
	var lines []events.ScoreLine
	sum := 0
	for _, player := range d.Board.Players() {
		total, given := sheet.totals[player]
		if !given {
			return d.form.Misfit("the result has no total for %s", d.Players.Name(player))
		}
		sum += total
		if d.write(player.Text() + "=" + number(total)); total > 0 {
			lines = append(lines, events.ScoreLine{Player: player, Key: "paper", Rule: "Result from paper", Points: total, Actions: []int{d.Board.Actions}})
		}
	}
	if most := d.rules.Outcome.MostVP; most > 0 && sum > most && d.Warn != nil {
		d.Warn("The totals come to %d VP, and %s has only %d to win. Check them: rewards go by them.", sum, d.rules.Name, most)
	}
	d.replaceLines(d.linesThat(func(l *events.ScoreLine) bool { return !l.Control }), lines)

	outcome, err := d.judgePaper(sheet)
	if err != nil {
		return err
	}
	if sheet.decisive {
		if d.rules.Outcome.NeverDecisive {
			return d.Refuse("no win in %s is decisive", d.rules.Name).Try(`Leave "decisive" out.`)
		}
		if outcome.Winner == nil {
			return d.Refuse("this result is a draw, and a draw is not decisive").Try(`Leave "decisive" out, or add winner=NAME.`)
		}
		d.write("decisive")
		outcome.Result = events.Decisive
	}
	outcome.Paper = true
	d.finish(outcome, "The result came from paper")
	return nil
}

// judgePaper asks the scenario about the totals alone: what was recorded of the units does not count.
func (d *decision) judgePaper(sheet paper) (events.Finished, error) {
	totalsOnly := *d.Board
	totalsOnly.Pieces = d.Board.Select(aMarker.covers)
	d.Env.Board = &totalsOnly
	defer func() { d.Env.Board = d.Board }()

	if sheet.winner == nil {
		return d.compare(nil), nil
	}
	if names.Key(*sheet.winner) == nobody {
		d.writePair("winner", nobody)
		return drawBetween(d.contenders()), nil
	}
	i, spelled, err := d.findSide(*sheet.winner, d.Board.Sides)
	if err != nil {
		return events.Finished{}, err
	}
	if side := d.Board.Sides[i]; d.conceded(side) {
		return events.Finished{}, d.Refuse("%s has conceded, and cannot win", board.SideLabel(side)).Try("Name another winner.")
	}
	d.writePair("winner", spelled)
	return d.winFor(d.Board.Sides[i]), nil
}

func (d *decision) readPaper() (paper, error) {
	sheet := paper{totals: map[events.PlayerID]int{}}
	for _, token := range d.line.Tokens {
		var repeated bool
		if key, value, _ := token.Pair(); key == "winner" && !d.isTotal(token) {
			repeated, sheet.winner = sheet.winner != nil, &value
		} else if !strings.Contains(token.Text, "=") {
			if names.Key(token.Text) != "decisive" {
				return sheet, d.form.Misfit("%s is neither NAME=VP nor \"decisive\"", fault.Quote(token.Text))
			}
			repeated, sheet.decisive = sheet.decisive, true
		} else {
			player, total, err := d.findTotal(token)
			if err != nil {
				return sheet, err
			}
			_, repeated = sheet.totals[player]
			sheet.totals[player] = total
		}
		if repeated {
			return sheet, fault.New(fault.Malformed, "%s repeats what the line has said", fault.Quote(token.Text)).Try("Keep one of them.")
		}
	}
	return sheet, nil
}

// isTotal is for the player whose name begins with "winner=".
func (d *decision) isTotal(token battlelog.Token) bool {
	_, _, err := d.findTotal(token)
	return err == nil
}

func (d *decision) findTotal(token battlelog.Token) (events.PlayerID, int, error) {
	equals := strings.LastIndex(token.Text, "=")
	player, err := d.findPlayer(token.Text[:equals])
	if err != nil {
		return "", 0, err
	}
	total, err := battlelog.Whole("a total", token.Text[equals+1:], 0, battlelog.Largest)
	return player, total, err
}
