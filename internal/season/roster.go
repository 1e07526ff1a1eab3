package season

import (
	"fmt"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// CheckRosterLength refuses more units than a game could hold.
func CheckRosterLength(units []events.RosterUnit) error {
	if len(units) > game.MaxUnits {
		return fault.New(fault.TooLarge, "a roster holds at most %d units", game.MaxUnits).
			Try("List models that act together as one unit.")
	}
	return nil
}

// CheckRoster refuses a roster that is too long, or whose living units cost too much.
func (o Owner) CheckRoster(units []events.RosterUnit) error {
	if err := CheckRosterLength(units); err != nil {
		return err
	}
	return CheckPoints(o.Campaign, o.Roster, o.PlayerID, "roster", o.Living(units), o.TermsIn(o.NextRound(), o.PlayerID).Roster)
}

// Misgivings tells of what is odd about a roster, but allowed.
func (o Owner) Misgivings(units []events.RosterUnit) (warnings []string) {
	for _, rule := range o.Plan.Roster.Broken(o.Living(units)) {
		warnings = append(warnings, fmt.Sprintf("%s's roster breaks the rule %q.", o.PlayerName(o.PlayerID), rule))
	}
	return append(warnings, misfits(o.Season, units)...)
}

// misfits tells of types, flags and keys that none of the campaign's scenarios knows, which are most likely slips.
func misfits(s *Season, units []events.RosterUnit) (warnings []string) {
	var all []*scenario.Rules
	for _, stage := range s.Plan.Stages {
		if ids := stage.Scenarios(ScenarioIDs(s.Campaign)); ids == nil {
			return nil
		} else if book, err := FindBook(s.Loaded, ids[0]); err == nil { // one that is yet to be added has no say
			all = append(all, book.Defaults)
		}
	}
	var untyped []string
	for _, unit := range units {
		check := func(noun, word string, of func(*scenario.Rules) []string) {
			var known []string
			for _, rules := range all {
				known = append(known, of(rules)...)
			}
			if known = slices.Compact(slices.Sorted(slices.Values(known))); len(known) == 0 || slices.Contains(known, word) {
				return
			}
			if word == "" {
				untyped = append(untyped, unit.ID)
			} else {
				warnings = append(warnings, unit.ID+": "+names.Unknown(noun, word, known).Error())
			}
		}
		check("type", unit.Type, func(r *scenario.Rules) []string { return r.Types })
		for _, flag := range unit.Flags {
			check("flag", flag, func(r *scenario.Rules) []string { return r.Flags.Names() })
		}
		for _, key := range slices.Sorted(maps.Keys(unit.Keys)) {
			check("key", key, func(r *scenario.Rules) []string { return slices.Concat(scenario.UnitKeys, r.Keys.Names()) })
		}
	}
	if untyped != nil {
		warnings = append(warnings, names.And(untyped)+` cannot fight without a type. Give one with "skald roster set PLAYER UNIT type=TYPE".`)
	}
	return warnings
}
