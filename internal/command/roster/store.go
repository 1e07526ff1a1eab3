// Package roster changes players' rosters.
package roster

import (
	"slices"
	"strconv"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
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
		if err != nil {
			return err
		}
		if fresh.Has(unit.ID) {
			return fault.New(fault.Duplicate, "the roster has a unit called %s already", fault.Quote(unit.ID)).
				Try("Give each unit its own id.")
		}
		fresh.Units = append(fresh.Units, unit)
		return season.CheckRosterLength(fresh.Units)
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
	units := settle.UnitsOf(o.Season.Season, o.PlayerID, 0)
	for _, id := range gone {
		for _, trait := range units.Of(id).Traits {
			d.Warn("%s had the upgrade %s, which is lost unless a unit has that id.", id, trait)
		}
	}
}

// Decide implements [campaign.Command].
func (c SetUnit) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	line, err := battlelog.Parse("unit " + c.Line)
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
	return storeRoster(d, o, o.Roster.With(unit))
}

func storeRoster(d *campaign.Draft, o season.Owner, units []events.RosterUnit, listed ...events.ListedUnit) error {
	if err := checkNotFixed(d, o, units); err != nil {
		return err
	}
	if err := o.CheckRoster(units); err != nil {
		return err
	}
	d.Warnings = append(d.Warnings, o.Misgivings(units)...)
	stored := []events.Payload{events.RosterStored{Player: o.PlayerID, Units: units, Listed: listed}}
	kept := state.Roster{Units: units}
	for _, unit := range o.Roster.Units {
		if !kept.Has(unit.ID) && o.RosterIsFixed() {
			stored = append(stored, dismissal(o, unit))
		}
	}
	return d.Emit(stored...)
}

// Decide implements [campaign.Command].
func (c AllowPoints) Decide(d *campaign.Draft) error {
	if err := d.CheckOrganiser("allows more points"); err != nil {
		return err
	}
	player, err := d.Campaign.FindPlayer(c.Player)
	if err != nil {
		return err
	}
	if _, err := battlelog.Whole("points", strconv.Itoa(c.Points), 0, battlelog.Largest); err != nil {
		return err
	}
	return d.Emit(events.PointsAllowed{Player: player, Points: c.Points})
}
