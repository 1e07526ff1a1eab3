package campaign

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"skald/campaign/internal/roster"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// ImportRoster replaces a player's roster by some unit lines.
type ImportRoster struct {
	Player string `json:"player"`
	Log    Log    `json:"log"`
}

// SetUnit adds a unit to a roster, or changes what its line gives.
type SetUnit struct {
	Player string `json:"player"`
	Line   string `json:"line" doc:"A unit line without its verb: saurus type=infantry."`
}

// AllowPoints lets a player's roster and armies pass their limits by so much. 0 takes that back.
type AllowPoints struct {
	Player string `json:"player"`
	Points int    `json:"points"`
}

func readRoster(a Archive, player events.PlayerID) (*roster.Roster, error) {
	past, err := a.Chronicle(rosterTopic(player))
	r := &roster.Roster{}
	for _, event := range past {
		r.Fold(event.Payload)
	}
	return r, err
}

// owner is a player whose roster a command may change.
type owner struct {
	*season
	id     events.PlayerID
	roster *roster.Roster
}

func (d *decider) owner(name string) (o owner, err error) {
	if o.id, err = d.findOwnPlayer(name); err != nil {
		return o, err
	}
	if o.season, err = d.season(); err != nil {
		return o, err
	}
	o.roster, err = readRoster(d.archive, o.id)
	return o, err
}

func (o owner) unit(id string) (events.RosterUnit, error) {
	unit, err := o.roster.Find(id)
	return unit, cmp.Or(o.checkHasRoster(o.roster, o.id), err)
}

func (s *State) checkHasRoster(r *roster.Roster, player events.PlayerID) error {
	if r.Units == nil {
		return fault.New(fault.Impossible, "%s has no roster", s.PlayerName(player)).TryCommand(`Store one with "skald roster import PLAYER FILE".`).TryOnPage("Add units to the roster on the player's page.")
	}
	return nil
}

func (c ImportRoster) decide(d *decider) error {
	o, err := d.owner(c.Player)
	if err != nil {
		return err
	}
	var fresh roster.Roster
	err = c.Log.each(func(line battlelog.Line) error {
		unit, err := fresh.Read(line)
		if _, unknown := fresh.Find(unit.ID); err == nil && unknown == nil {
			return fault.New(fault.Duplicate, "the roster has a unit called %s already", fault.Quote(unit.ID)).Try("Give each unit its own id.")
		}
		fresh.Units = append(fresh.Units, unit)
		return cmp.Or(err, checkRosterLength(fresh.Units))
	})
	if err != nil {
		return err
	}
	for _, gained := range o.roster.Upgrades {
		if _, err := fresh.Find(gained.Unit); err != nil {
			d.warn("%s had the upgrade %s, which is lost unless a unit has that id.", gained.Unit, gained.Upgrade)
		}
	}
	return fault.At(d.storeRoster(o, fresh.Units), c.Log.File, 0)
}

func checkRosterLength(units []events.RosterUnit) error {
	if len(units) > game.MaxUnits {
		return fault.New(fault.TooLarge, "a roster holds at most %d units", game.MaxUnits).Try("List models that act together as one unit.")
	}
	return nil
}

func (c SetUnit) decide(d *decider) error {
	o, errOwner := d.owner(c.Player)
	line, err := battlelog.Parse("unit " + c.Line)
	if err := cmp.Or(errOwner, err); err != nil {
		return err
	}
	unit, err := o.roster.Read(line)
	units := o.roster.With(unit)
	if err := cmp.Or(err, checkRosterLength(units)); err != nil {
		return err
	}
	return d.storeRoster(o, units)
}

func (d *decider) storeRoster(o owner, units []events.RosterUnit) error {
	if err := o.checkPoints(o.roster, o.id, "roster", units, o.plan.Roster.Points); err != nil {
		return err
	}
	for _, rule := range o.plan.Roster.Broken(units) {
		d.warn("%s's roster breaks the rule %q.", d.Name(o.id), rule)
	}
	d.Warnings = append(d.Warnings, o.misfits(units)...)
	return d.emit(events.RosterStored{Player: o.id, Units: units})
}

func (s *State) checkPoints(r *roster.Roster, player events.PlayerID, noun string, units []events.RosterUnit, limit int) error {
	cost := plan.Cost(units)
	if limit == 0 || cost <= (limit+r.Allowed)*plan.Hundredths {
		return nil
	}
	over := (cost+plan.Hundredths-1)/plan.Hundredths - limit
	return fault.New(fault.Impossible, "%s's %s comes to %s points, and its limit is %d", s.PlayerName(player), noun, battlelog.FormatCost(cost), limit+r.Allowed).
		TryCommand(`Leave something out, or have an organiser allow %d more with "skald roster allow".`, over).TryOnPage("Leave something out, or ask the organiser to allow %d more.", over)
}

// misfits tells of types, flags and keys that none of the campaign's scenarios knows, which are most likely slips.
func (s *season) misfits(units []events.RosterUnit) (warnings []string) {
	var all []*scenario.Rules
	for _, stage := range s.plan.Stages {
		if ids := stage.Scenarios(s.ScenarioIDs()); ids == nil {
			return nil
		} else if book, err := findBook(s.archive, ids[0]); err == nil { // one that is yet to be added has no say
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

func (c AllowPoints) decide(d *decider) error {
	player, err := d.state.FindPlayer(c.Player)
	_, errPoints := battlelog.Whole("points", fmt.Sprint(c.Points), 0, battlelog.Largest)
	if err := cmp.Or(d.checkOrganiser("allows more points"), err, errPoints); err != nil {
		return err
	}
	return d.emit(events.PointsAllowed{Player: player, Points: c.Points})
}
