// Package unitline reads and writes the unit lines of a roster.
package unitline

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/state"
)

const (
	longestName = 200
	mostFlags   = 100
)

// Read reads a unit line. A roster belongs to no scenario, so any type, flag or
// key will do. What the line leaves out comes from the roster's unit of that id, if any.
func Read(r *state.Roster, line battlelog.Line) (unit events.RosterUnit, err error) {
	if line.Verb != "unit" {
		return unit, fault.New(fault.Malformed, "a roster holds only unit lines, and this begins with %s", fault.Quote(line.Verb)).
			Try("Write each as: unit ID models=N cost=N type=TYPE")
	}
	form := battlelog.Form{Usage: "unit ID [models=1] [wounds=1] [cost=0] [type=…] [name=…] [flag…]", Words: 1, Spare: mostFlags}
	for _, token := range line.Tokens {
		if key, _, isPair := token.Pair(); isPair {
			form.Keys = append(form.Keys, key)
		}
	}
	args, err := line.Fit(form)
	if err != nil {
		return unit, err
	}
	if unit, err = r.Find(args.Words[0]); err != nil {
		unit = events.RosterUnit{ID: args.Words[0], Models: 1, Profile: 1}
	}
	unit.Flags, unit.Keys = slices.Clone(unit.Flags), maps.Clone(unit.Keys)
	if err := names.Check("a unit's id", unit.ID, names.Longest); err != nil {
		return unit, err
	}
	for _, flag := range args.Words[1:] {
		if err := names.Check("a flag", flag, names.Longest); err != nil {
			return unit, err
		}
		unit.Flags = append(unit.Flags, names.Key(flag))
	}
	unit.Flags = slices.Compact(slices.Sorted(slices.Values(unit.Flags)))
	for _, key := range form.Keys {
		if err := set(&unit, key, strings.TrimSpace(args.Pairs[key])); err != nil {
			return unit, err
		}
	}
	return unit, nil
}

func set(unit *events.RosterUnit, key, word string) (err error) {
	switch key {
	case "models":
		unit.Models, err = battlelog.Count(key, word)
	case "wounds":
		unit.Profile, err = battlelog.Pool(word)
	case "cost":
		unit.Cost, err = battlelog.Cost(word)
	case "type":
		unit.Type, err = names.Key(word), names.Check("a type", word, names.Longest)
	case "name":
		unit.Name, err = word, names.Check("a unit's name", word, longestName)
	default:
		if err := names.Check("a key", key, names.Longest); err != nil {
			return err
		}
		if unit.Keys == nil {
			unit.Keys = map[string]string{}
		}
		unit.Keys[key], err = word, names.Check("a value", word, names.Longest)
	}
	return err
}

// Write writes a unit as a line of a battle log.
func Write(unit events.RosterUnit) string {
	words := []string{"unit", battlelog.Quote(unit.ID)}
	pair := func(key, value, usual string) {
		if value != usual {
			words = append(words, battlelog.Quote(key)+"="+battlelog.Quote(value))
		}
	}
	pair("type", unit.Type, "")
	pair("models", strconv.Itoa(unit.Models), "1")
	pair("wounds", strconv.Itoa(unit.Profile), "1")
	pair("cost", battlelog.FormatCost(unit.Cost), "0")
	for _, key := range slices.Sorted(maps.Keys(unit.Keys)) {
		pair(key, unit.Keys[key], "")
	}
	for _, flag := range unit.Flags {
		words = append(words, battlelog.Quote(flag))
	}
	pair("name", unit.Name, "")
	return strings.Join(words, " ")
}
