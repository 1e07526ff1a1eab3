package season

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/settle"
	"skald/internal/state"
)

// PickArmy reads an army line: "army all", or "army UNIT[=MODELS]…". A unit that is
// named twice is split, and only its first part has its flags. taken says which
// ids the game has no room for. "all" leaves out the units that were not ready then.
func (o Owner) PickArmy(line battlelog.Line, then settle.Units, taken func(id string) bool) (army []events.RosterUnit, err error) {
	r, now := o.Roster, settle.UnitsOf(o.Season.Season, o.PlayerID, 0)
	wishes, err := wishesOf(r, line, then)
	if err != nil {
		return nil, err
	}
	fielded := map[string]int{}
	for _, wish := range wishes {
		whole, _ := r.Find(wish.ID) // wishesOf has found it
		part := o.WithTraits(whole, now.Of(whole.ID).Traits)
		if fielded[whole.ID] > 0 {
			part.Flags = nil
		}
		fielded[whole.ID] += wish.Models
		if fielded[whole.ID] > whole.Models {
			return nil, fault.New(fault.Impossible, "%s has %d models, not %d", whole.ID, whole.Models, fielded[whole.ID]).
				Try("To split it, give the models of each part: %[1]s=N %[1]s=N.", battlelog.Quote(whole.ID))
		}
		part.Models, part.Cost = wish.Models, whole.Cost*wish.Models/whole.Models
		inArmy := func(other events.RosterUnit) bool { return state.SameUnit(other.ID, part.ID) }
		for n := 2; taken(part.ID) || slices.ContainsFunc(army, inArmy) || part.ID != whole.ID && r.Has(part.ID); n++ {
			part.ID = fmt.Sprintf("%s-%d", whole.ID, n)
		}
		army = append(army, part)
	}
	return army, nil
}

func wishesOf(r *state.Roster, line battlelog.Line, then settle.Units) (wishes []events.RosterUnit, err error) {
	switch {
	case len(line.Tokens) == 0:
		return nil, battlelog.Form{Usage: "army UNIT[=MODELS]…, or army all"}.Misfit("a word is missing")
	case len(line.Tokens) == 1 && names.Key(line.Tokens[0].Text) == "all":
		unready := func(unit events.RosterUnit) bool { return then.Of(unit.ID).Status != scoreboard.Ready }
		return slices.DeleteFunc(slices.Clone(r.Units), unready), nil
	}
	for _, token := range line.Tokens {
		id, models, part := token.Pair()
		wish, err := r.Find(cmp.Or(id, token.Text))
		if part && err == nil {
			wish.Models, err = battlelog.Count("models", models)
		}
		if err != nil {
			return nil, err
		}
		wishes = append(wishes, wish)
	}
	return wishes, nil
}

// WithTraits returns a unit as it takes the field: with what its traits add, and their names after its own.
func (s *Season) WithTraits(unit events.RosterUnit, traits []string) events.RosterUnit {
	unit.Keys = maps.Clone(unit.Keys)
	for _, name := range traits {
		for key, more := range cmp.Or(s.Plan.Units.Traits.Get(name), &plan.Trait{}).Adds.All() {
			if value, err := strconv.Atoi(unit.Keys[key]); err == nil {
				unit.Keys[key] = strconv.Itoa(max(0, value+*more))
			} else if key == "wounds" {
				unit.Profile = max(1, unit.Profile+*more)
			}
		}
	}
	if titles := slices.Compact(slices.Clone(traits)); len(titles) > 0 {
		unit.Name = fmt.Sprintf("%s (%s)", cmp.Or(unit.Name, unit.ID), strings.Join(titles, ", "))
	}
	return unit
}
