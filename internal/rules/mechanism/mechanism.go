// Package mechanism holds the rules that need memory or order, or that change
// the board: whatever a one-line formula cannot say. Each is one file with
// typed settings, for any scenario to use by name.
package mechanism

import (
	"reflect"

	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
)

// Entry is an item of a scenario's list of mechanisms. It has one field set.
type Entry struct {
	Private    *Private    `yaml:"private" doc:"Kinds of place that only their owner's units may enter."`
	Commitment *Commitment `yaml:"commitment" doc:"A unit that has been in one such place never enters another."`
	Dice       *Dice       `yaml:"dice" doc:"Rolls owed for places, each of which puts a marker there."`
	Allowance  *Allowance  `yaml:"allowance" doc:"Entering a place earns one upgrade or move of a marker."`
}

// mechanism is what all of them are. Each also has some of the hooks below.
type mechanism interface{ check(Checker) }

type (
	// A guard may refuse what a line would do.
	guard interface {
		allow(*Play, events.Effect) error
	}
	// A reactor adds to what has just happened.
	reactor interface{ after(*Play, events.Effect) }
	// A creditor knows of dice that nobody has recorded.
	creditor interface{ owed(*Play) []events.Debt }
	// A prompter has something to tell the players now.
	prompter interface{ reminders(*Play) []events.Text }
	// A speaker adds verbs to the battle log.
	speaker interface{ verbs() []Verb }
)

// Verb is a line of the form "VERB PIECE" that a mechanism adds.
type Verb struct {
	Name, Usage, Says string
	Decide            func(*Play, events.Ref) error
}

// Set is a scenario's mechanisms, in the order of its file.
type Set []mechanism

// Checker is what a mechanism's settings are checked against.
type Checker struct {
	datafile.Site
	Language *formula.Language
	Tables   datafile.Map[dice.Table]
}

// Check records the faults in a list of mechanisms, and returns them ready to run.
func Check(entries []Entry, c Checker) (set Set) {
	list := c.Site
	for i, entry := range entries {
		before := len(set)
		for field, value := range reflect.ValueOf(entry).Fields() {
			if m, _ := reflect.TypeAssert[mechanism](value); !value.IsNil() {
				c.Site = list.Index(i).Key(field.Tag.Get("yaml"))
				m.check(c)
				set = append(set, m)
			}
		}
		if len(set) > before+1 {
			list.Index(i).Faultf("Begin each with a dash of its own.", "one item holds several mechanisms")
		}
	}
	return set
}

// name checks a setting that names something in the scenario.
func (c Checker) name(key, value string, noun formula.Noun) {
	c.Key(key).OneOf(string(noun), value, c.Language.Names[noun])
}

// Verbs lists the verbs that the mechanisms add.
func (s Set) Verbs() (verbs []Verb) {
	for m := range having[speaker](s) {
		verbs = append(verbs, m.verbs()...)
	}
	return verbs
}
