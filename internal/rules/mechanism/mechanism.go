// Package mechanism holds the rules that need memory or order, or that change
// the board: whatever a one-line formula cannot say. Each is one file with
// typed settings, for any scenario to use by name.
package mechanism

import (
	"iter"
	"reflect"
	"slices"

	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
)

// Entry is an item of a scenario's list of mechanisms. It has one field set.
type Entry struct {
	Control    *Control    `yaml:"control" doc:"Works out who has each place of a kind."`
	Streak     *Streak     `yaml:"streak" doc:"Counts the moments in a row at which a test holds."`
	Demolition *Demolition `yaml:"demolition" doc:"A marker destroys the place where it is, and itself."`
	Overtime   *Overtime   `yaml:"overtime" doc:"Holds the ending up for a roll."`

	Private    *Private    `yaml:"private" doc:"Kinds of place that only their owner's units may enter."`
	Commitment *Commitment `yaml:"commitment" doc:"A unit that has been in one such place never enters another."`
	Capacity   *Capacity   `yaml:"capacity" doc:"A place has room for only so many units."`

	Carrying    *Carrying    `yaml:"carrying" doc:"Who cannot take a marker, or must drop it."`
	Buried      *Buried      `yaml:"buried" doc:"A marker has to be dug up."`
	FaceDown    *FaceDown    `yaml:"face-down" doc:"Taking a marker turns it over."`
	KillingBlow *KillingBlow `yaml:"killing-blow" doc:"The line that kills a marker says how."`

	Dice      *Dice      `yaml:"dice" doc:"Rolls owed for places, each of which puts a marker there."`
	Allowance *Allowance `yaml:"allowance" doc:"Entering a place earns one upgrade or move of a marker."`
	Hazard    *Hazard    `yaml:"hazard" doc:"A bad roll puts a unit in a state."`
	Search    *Search    `yaml:"search" doc:"Rolls add up until a marker is found."`
	Strain    *Strain    `yaml:"strain" doc:"High rolls weaken a place until it falls."`
	Gauge     *Gauge     `yaml:"gauge" doc:"A number on each unit, which rolls raise in a place and lower outside it."`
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
	// A timer acts at the moments of a turn, and after every line.
	timer interface{ reach(*Play, Moment) }
	// A creditor knows of dice that nobody has recorded.
	creditor interface{ owed(*Play) []events.Debt }
	// A prompter has something to tell the players now.
	prompter interface{ reminders(*Play) []events.Text }
	// A speaker adds verbs to the battle log.
	speaker interface{ verbs() []Verb }
	// An asker adds a key to some of the battle log's verbs.
	asker interface{ key() Key }
	// A namer gives formulas some names to quote.
	namer interface {
		names() (formula.Noun, []string)
	}
)

// Verb is a line of the form "VERB PIECE" that a mechanism adds.
type Verb struct {
	Name, Usage, Says string
	Decide            func(*Play, events.Ref) error
}

// Key is a key=value pair that a mechanism adds to the lines about a kind of marker.
type Key struct {
	Name, Marker  string
	Verbs, Values []string
}

// Set is a scenario's mechanisms, in the order of its file.
type Set []mechanism

// Checker is what a mechanism's settings are checked against.
type Checker struct {
	datafile.Site
	Language *formula.Language
	Tables   datafile.Map[dice.Table]
}

// all yields the mechanisms of an entry, with their names.
func (e Entry) all() iter.Seq2[string, mechanism] {
	return func(yield func(string, mechanism) bool) {
		for field, value := range reflect.ValueOf(e).Fields() {
			if m, _ := reflect.TypeAssert[mechanism](value); !value.IsNil() && !yield(field.Tag.Get("yaml"), m) {
				return
			}
		}
	}
}

// AddNames adds what the mechanisms call things to the names that formulas may quote.
func AddNames(entries []Entry, known map[formula.Noun][]string) {
	for _, entry := range entries {
		for _, m := range entry.all() {
			if m, ok := m.(namer); ok {
				noun, names := m.names()
				known[noun] = append(known[noun], names...)
			}
		}
	}
}

// Check records the faults in a list of mechanisms, and returns them ready to run.
func Check(entries []Entry, c Checker) (set Set) {
	list := c.Site
	for i, entry := range entries {
		before := len(set)
		for name, m := range entry.all() {
			c.Site = list.Index(i).Key(name)
			m.check(c)
			set = append(set, m)
		}
		if len(set) > before+1 {
			list.Index(i).Faultf("Begin each with a dash of its own.", "one item holds several mechanisms")
		}
	}
	return set
}

// Verbs lists the verbs that the mechanisms add.
func (s Set) Verbs() (verbs []Verb) {
	for m := range having[speaker](s) {
		verbs = append(verbs, m.verbs()...)
	}
	return verbs
}

// Keys lists the keys that the mechanisms add to a verb.
func (s Set) Keys(verb string) (keys []Key) {
	for m := range having[asker](s) {
		if key := m.key(); slices.Contains(key.Verbs, verb) {
			keys = append(keys, key)
		}
	}
	return keys
}
