package game

import (
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// paper is what a result line declares.
type paper struct {
	totals   map[tally]int
	pairs    map[string]string // winner and how
	decisive bool
}

// tally is a player's VP, or their CP.
type tally struct {
	player  events.PlayerID
	control bool
}

const controlSuffix = ":" + scenario.CP

func (d *decision) readPaper() (paper, error) {
	sheet := paper{totals: map[tally]int{}, pairs: map[string]string{}}
	for _, token := range d.line.Tokens {
		var repeated bool
		switch key, value, _ := token.Pair(); {
		case (key == "winner" || key == "how") && !d.isTotal(token):
			_, repeated = sheet.pairs[key]
			sheet.pairs[key] = value
		case names.Key(token.Text) == "decisive":
			repeated, sheet.decisive = sheet.decisive, true
		case !strings.Contains(token.Text, "="):
			return sheet, d.form.Misfit("%s is neither NAME=VP nor \"decisive\"", fault.Quote(token.Text))
		default:
			whose, total, err := d.findTotal(token)
			if err != nil {
				return sheet, err
			}
			_, repeated = sheet.totals[whose]
			sheet.totals[whose] = total
		}
		if repeated {
			return sheet, fault.New(fault.Malformed, "%s repeats what the line has said", fault.Quote(token.Text)).
				Try("Keep one of them.")
		}
	}
	return sheet, nil
}

// isTotal is for the player whose name is a key of the line, or begins with one.
func (d *decision) isTotal(token battlelog.Token) bool {
	_, _, err := d.findTotal(token)
	return err == nil
}

func (d *decision) findTotal(token battlelog.Token) (whose tally, total int, err error) {
	equals := strings.LastIndex(token.Text, "=")
	name := token.Text[:equals]
	whose.player, err = d.findPlayer(name)
	if bare, cut := strings.CutSuffix(names.Key(name), controlSuffix); cut && err != nil {
		whose.control = true
		whose.player, err = d.findPlayer(bare)
	}
	if err != nil {
		return whose, 0, err
	}
	total, err = battlelog.Whole("a total", token.Text[equals+1:], 0, battlelog.Largest)
	return whose, total, err
}

// givesControl reports whether the line gives anyone's CP.
func (p paper) givesControl() bool {
	for whose := range p.totals {
		if whose.control {
			return true
		}
	}
	return false
}

// TotalOf returns the name in a token of a result line, if the token is a player's VP.
func TotalOf(token battlelog.Token) (name string, isTotal bool) {
	equals := strings.LastIndex(token.Text, "=")
	if equals < 0 {
		return "", false
	}
	name = token.Text[:equals]
	key, value, _ := token.Pair()
	namesWay := key == "how" && strings.Trim(value, "0123456789") != ""
	return name, key != "winner" && !namesWay && !strings.HasSuffix(names.Key(name), controlSuffix)
}
