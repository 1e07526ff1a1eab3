// Package roster changes players' rosters.
package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
	"skald/internal/season"
	"skald/internal/state"
	"skald/internal/unitline"
)

// Import replaces a player's roster by some unit lines.
type Import struct {
	Player string       `json:"player"`
	Log    campaign.Log `json:"log"`
	// Origins has an entry for each line, where they were made from an army list.
	Origins []Origin `json:"-"`
	campaign.Expecting
}

// SetUnit adds a unit to a roster, or changes what its line gives.
type SetUnit struct {
	Player  string   `json:"player"`
	Line    string   `json:"line" doc:"A unit line without its verb: saurus type=infantry."`
	Without []string `json:"without,omitempty" doc:"Flags to take off."`
}

// AllowPoints lets a player's roster and armies pass their limits by so much. 0 takes that back.
type AllowPoints struct {
	Player string `json:"player"`
	Points int    `json:"points"`
}

func ownUnit(o season.Owner, id string) (events.RosterUnit, error) {
	if err := season.CheckHasRoster(o.Campaign, o.Roster, o.PlayerID); err != nil {
		return events.RosterUnit{}, err
	}
	return o.Roster.Find(id)
}

// Decide implements [campaign.Command].
func (c Import) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	var fresh state.Roster
	err = c.Log.Each(func(line battlelog.Line) error {
		unit, err := unitline.Read(&fresh, line)
		if _, unknown := fresh.Find(unit.ID); err == nil && unknown == nil {
			return fault.New(fault.Duplicate, "the roster has a unit called %s already", fault.Quote(unit.ID)).
				Try("Give each unit its own id.")
		}
		fresh.Units = append(fresh.Units, unit)
		return cmp.Or(err, checkRosterLength(fresh.Units))
	})
	if err != nil {
		return err
	}
	var listed []events.ListedUnit
	if c.Origins != nil {
		fresh.Units, listed = carryOver(o, fresh.Units, c.Origins)
	}
	for i, unit := range fresh.Units {
		if old, err := o.Roster.Find(unit.ID); err == nil && unit.Type == "" {
			fresh.Units[i].Type = old.Type
		}
	}
	warnOfLosses(d, o, &fresh)
	return fault.At(storeRoster(d, o, fresh.Units, listed...), c.Log.File, 0)
}

func warnOfLosses(d *campaign.Draft, o season.Owner, fresh *state.Roster) {
	var gone []string
	for _, unit := range o.Roster.Units {
		if !fresh.Has(unit.ID) {
			gone = append(gone, unit.ID)
		}
	}
	if gone != nil {
		d.Warn("This takes %s off the roster.", names.And(gone))
	}
	for _, gained := range o.Roster.Upgrades {
		if o.Roster.Has(gained.Unit) && !fresh.Has(gained.Unit) {
			d.Warn("%s had the upgrade %s, which is lost unless a unit has that id.", gained.Unit, gained.Upgrade)
		}
	}
}

func checkRosterLength(units []events.RosterUnit) error {
	if len(units) > game.MaxUnits {
		return fault.New(fault.TooLarge, "a roster holds at most %d units", game.MaxUnits).
			Try("List models that act together as one unit.")
	}
	return nil
}

// Decide implements [campaign.Command].
func (c SetUnit) Decide(d *campaign.Draft) error {
	o, errOwner := d.Owner(c.Player)
	line, err := battlelog.Parse("unit " + c.Line)
	if errOwner != nil {
		return errOwner
	}
	if err != nil {
		return err
	}
	unit, err := unitline.Read(o.Roster, line)
	if err != nil {
		return err
	}
	for _, word := range c.Without {
		flag, err := names.Find("flag of "+unit.ID, word, unit.Flags)
		if err != nil {
			return err
		}
		unit.Flags = slices.DeleteFunc(unit.Flags, func(other string) bool { return other == flag })
	}
	units := o.Roster.With(unit)
	if err := checkRosterLength(units); err != nil {
		return err
	}
	return storeRoster(d, o, units)
}

func storeRoster(d *campaign.Draft, o season.Owner, units []events.RosterUnit, listed ...events.ListedUnit) error {
	limit := o.TermsIn(o.NextRound(), o.PlayerID).Roster
	if err := season.CheckPoints(o.Campaign, o.Roster, o.PlayerID, "roster", units, limit); err != nil {
		return err
	}
	for _, rule := range o.Plan.Roster.Broken(units) {
		d.Warn("%s's roster breaks the rule %q.", d.Name(o.PlayerID), rule)
	}
	d.Warnings = append(d.Warnings, misfits(o.Season, units)...)
	return d.Emit(events.RosterStored{Player: o.PlayerID, Units: units, Listed: listed})
}

// misfits tells of types, flags and keys that none of the campaign's scenarios knows, which are most likely slips.
func misfits(s *season.Season, units []events.RosterUnit) (warnings []string) {
	var all []*scenario.Rules
	for _, stage := range s.Plan.Stages {
		if ids := stage.Scenarios(season.ScenarioIDs(s.Campaign)); ids == nil {
			return nil
		} else if book, err := season.FindBook(s.Loaded, ids[0]); err == nil { // one that is yet to be added has no say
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

// Decide implements [campaign.Command].
func (c AllowPoints) Decide(d *campaign.Draft) error {
	player, err := d.Campaign.FindPlayer(c.Player)
	_, errPoints := battlelog.Whole("points", fmt.Sprint(c.Points), 0, battlelog.Largest)
	if err := d.CheckOrganiser("allows more points"); err != nil {
		return err
	}
	if err != nil {
		return err
	}
	if errPoints != nil {
		return errPoints
	}
	return d.Emit(events.PointsAllowed{Player: player, Points: c.Points})
}
