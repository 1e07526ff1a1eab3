package game

import (
	"slices"
	"strings"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

func (v verb) form(rules *scenario.Rules, b *board.Board) battlelog.Form {
	form := battlelog.Form{Usage: v.name, Words: v.words, Spare: v.spare}
	if v.usage != "" {
		form.Usage += " " + v.usage
	}
	if v.keys != nil {
		form.Keys = v.keys(rules, b)
	}
	for _, key := range rules.Machinery.Keys(v.name) {
		form.Keys = append(slices.Clip(form.Keys), key.Name)
		form.Usage += " [" + key.Name + "=" + strings.Join(key.Values, "|") + "]"
	}
	return form
}

// scenarioVerbs are those that the scenario's mechanisms add.
func scenarioVerbs(rules *scenario.Rules) (verbs []verb) {
	for _, added := range rules.Machinery.Verbs() {
		verbs = append(verbs, verb{name: added.Name, usage: added.Usage, says: added.Says, in: playing, words: 1,
			decide: func(d *decision) error {
				piece, err := d.readPiece(d.args.Words[0], anyPiece, "")
				if err != nil {
					return err
				}
				return added.Decide(d.Play, piece.ID)
			}})
	}
	return verbs
}

func findVerb(rules *scenario.Rules, name string) (verb, error) {
	var known []string
	for _, verbs := range [][]verb{standardVerbs, scenarioVerbs(rules), pictureVerbs} {
		if i := slices.IndexFunc(verbs, func(v verb) bool { return v.name == name }); i >= 0 {
			return verbs[i], nil
		}
		for _, v := range verbs {
			known = append(known, v.name)
		}
	}
	return verb{}, names.Unknown("verb", name, known)
}

// Usage is a line that a scenario accepts.
type Usage struct{ Verb, Line, Says string }

// Usages lists the lines that are of use in a scenario.
func Usages(rules *scenario.Rules) (usages []Usage) {
	for _, v := range slices.Concat(standardVerbs, scenarioVerbs(rules)) {
		if v.needs == nil || v.needs(rules) {
			usages = append(usages, Usage{v.name, v.form(rules, &board.Board{}).Usage, v.says})
		}
	}
	return usages
}

// admit refuses a verb that does not belong to this stage of the game.
func (d *decision) admit(v verb) error {
	var now phase
	var cause, cure string
	switch {
	case d.Board.Scenario == "":
		now, cause, cure = unchosen, "the scenario is not chosen yet", "Begin with a scenario line."
	case d.Board.StartedAt == 0:
		now, cause, cure = mustering, "the game has not started", `Record "start" first.`
	case d.Board.Outcome == nil && d.Board.Awaiting != "":
		now, cause, cure = waiting, "the game waits for a roll", d.settleWait()
	case d.Board.Outcome == nil:
		now, cause, cure = playing, "the game has started", "The muster can still be amended."
	default:
		now, cause, cure = finished, "the game is finished", `If that is a slip, "undo" takes back the line that ended it.`
	}
	switch {
	case v.in&now != 0:
		return nil
	case v.in == unchosen:
		cause, cure = "the scenario is chosen already", "A log holds one game."
	}
	return fault.New(fault.Impossible, "%s cannot be recorded now: %s", v.name, cause).Try("%s", cure)
}

func (d *decision) settleWait() string { return `Record "roll ` + d.Board.Awaiting + `" first.` }
