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

// The verbs that callers have to know.
const (
	Scenario = "scenario"
	Undo     = "undo"
)

// phase is a set of the stages of a game.
type phase int

const (
	unchosen phase = 1 << iota
	mustering
	playing
	waiting // for a roll, between two rounds
	finished
)

type verb struct {
	name   string
	usage  string
	says   string
	in     phase
	words  int
	spare  int
	keys   func(*scenario.Rules, *board.Board) []string
	decide func(*decision) error
	// A freeForm verb reads the line's tokens itself.
	freeForm bool
	// needs says whether a scenario has any use for the verb, for listing it.
	needs func(*scenario.Rules) bool
}

const several = 100

var standardVerbs = []verb{
	{name: Scenario, usage: "ID [option=value…]", says: "Always first.",
		in: unchosen, words: 1, keys: optionKeys, decide: (*decision).scenario},
	{name: "played", usage: "DATE", says: "The day of a game that is recorded later.",
		in: mustering, words: 1, decide: (*decision).played},
	{name: "player", usage: "NAME", says: "The unit lines below it are this player's.",
		in: mustering, words: 1, keys: playerKeys, decide: (*decision).player},
	{name: "unit", usage: "ID [models=1] [wounds=1] [cost=0] [type=…] [name=…] [flag…]", says: "It joins the player listed last, or that of for=PLAYER. After the start it needs owner=PLAYER, and may have replaces=UNIT.",
		in: mustering | playing, words: 1, spare: several, keys: unitKeys, decide: (*decision).unit},
	{name: "start", usage: "[first=NAME]", says: "Checks the armies and begins round 1.",
		in: mustering, keys: only("first"), decide: (*decision).start},

	{name: "move", usage: "PIECE PLACE|X,Y [models=N] [at=X,Y]", says: "Puts a piece in a place.",
		in: playing, words: 2, keys: only("models", "at"), decide: (*decision).move},
	{name: "casualties", usage: "UNIT N [by=PLAYER|UNIT]", says: "Removes models.",
		in: playing, words: 2, keys: only("by"), decide: (*decision).casualties},
	{name: "wound", usage: "PIECE N [by=PLAYER|UNIT]", says: "Takes wounds, finishing one model before the next.",
		in: playing, words: 2, keys: only("by"), decide: (*decision).wound},
	{name: "heal", usage: "PIECE N", says: "Gives wounds back to a living model.",
		in: playing, words: 2, decide: (*decision).heal},
	{name: "restore", usage: "UNIT N", says: "Brings slain models back.",
		in: playing, words: 2, decide: (*decision).restore},
	{name: "destroy", usage: "PIECE [by=PLAYER|UNIT]", says: "Takes all that is left of it.",
		in: playing, words: 1, keys: only("by"), decide: (*decision).destroy},
	{name: "exit", usage: "UNIT [edge=far|own|side]", says: "Leaves the table for good.",
		in: playing, words: 1, keys: only("edge"), decide: (*decision).exit},
	{name: "mark", usage: "UNIT STATE", says: "Puts a unit in a state.",
		in: playing, words: 2, decide: (*decision).mark, needs: hasStates},
	{name: "unmark", usage: "UNIT STATE", says: "Takes it out again.",
		in: playing, words: 2, decide: (*decision).mark, needs: hasStates},
	{name: "take", usage: "UNIT MARKER", says: "The unit goes to the marker and holds it.",
		in: playing, words: 2, decide: (*decision).take, needs: hasLooseMarkers},
	{name: "drop", usage: "MARKER", says: "Leaves it where its holder stands.",
		in: playing, words: 1, decide: (*decision).drop, needs: hasLooseMarkers},
	{name: "gain", usage: "PLAYER COUNTER [N]", says: "Adds to a counter.",
		in: playing, words: 2, spare: 1, decide: (*decision).count, needs: hasCounters},
	{name: "spend", usage: "PLAYER COUNTER [N]", says: "Takes from it.",
		in: playing, words: 2, spare: 1, decide: (*decision).count, needs: hasCounters},
	{name: "roll", usage: "TABLE [FACE…] [key=value…]", says: "Records dice; with no face, Skald rolls.",
		in: playing | waiting, freeForm: true, decide: (*decision).roll, needs: hasTables},
	{name: battlelog.Note, usage: "TEXT…", says: "For the battle report.",
		in: playing | waiting | finished, decide: (*decision).note},

	{name: "end-turn", says: "Ends the turn that is being played.",
		in: playing, decide: (*decision).endTurn},
	{name: "end-game", says: "Time is up: scores the game as it stands.",
		in: playing | waiting, decide: (*decision).endGame},
	{name: "concede", usage: "PLAYER", says: "Gives the game up, whatever the points.",
		in: playing | waiting, words: 1, decide: (*decision).concede},
	{name: "result", usage: "NAME=VP… [winner=NAME] [decisive]", says: "A result from paper.",
		in: playing | waiting, freeForm: true, decide: (*decision).result},
	{name: Undo, says: "Takes back the latest playing line.",
		in: playing | waiting | finished, decide: func(*decision) error { return nil }},
}

func only(keys ...string) func(*scenario.Rules, *board.Board) []string {
	return func(*scenario.Rules, *board.Board) []string { return keys }
}

func hasStates(r *scenario.Rules) bool   { return len(r.States.Names()) > 0 }
func hasCounters(r *scenario.Rules) bool { return len(r.Counters.Names()) > 0 }
func hasTables(r *scenario.Rules) bool   { return len(r.Tables.Names()) > 0 }

func hasLooseMarkers(r *scenario.Rules) bool {
	return slices.ContainsFunc(r.Markers.Names(), func(kind string) bool { return !r.Markers.Get(kind).Fixed })
}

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
	for _, verbs := range [][]verb{standardVerbs, scenarioVerbs(rules)} {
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
