package game

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

const longestUnitName = 200

func unitKeys(r *scenario.Rules, _ *board.Board) []string {
	return slices.Concat(scenario.UnitKeys, r.Keys.Names())
}

func (d *decision) unit() error {
	unit := events.Mustered{Unit: events.Ref(d.args.Words[0]), Models: 1, Profile: 1}
	if err := d.readUnitID(string(unit.Unit)); err != nil {
		return err
	}
	replaced, err := d.readOwner(&unit)
	if err != nil {
		return err
	}
	for _, read := range []func(*events.Mustered) error{d.readType, d.readNumbers, d.readUnitKeys, d.readFlags, d.readUnitName} {
		if err := read(&unit); err != nil {
			return err
		}
	}
	if err := d.checkArrival(unit.Flags, replaced); err != nil {
		return err
	}
	if replaced != nil {
		unit.Place = replaced.Place
		unit.Flags = slices.Compact(slices.Sorted(slices.Values(slices.Concat(unit.Flags, replaced.Flags))))
	}
	d.Emit(unit)
	if replaced != nil {
		for _, marker := range d.Board.HeldBy(replaced.ID) {
			d.Emit(events.Taken{Marker: marker.ID, Unit: unit.Unit})
		}
		d.Emit(events.Left{Piece: replaced.ID, As: events.Replaced})
	}
	for _, flag := range unit.Flags {
		if d.rules.States.Get(flag) != nil {
			d.Emit(events.Marked{Piece: unit.Unit, State: flag})
		}
	}
	return nil
}

func (d *decision) checkArrival(flags []string, replaced *board.Piece) error {
	for _, flag := range flags {
		if d.Board.Playing() && d.rules.Units.ArrivePlain && (replaced == nil || !slices.Contains(replaced.Flags, flag)) {
			return d.Refuse("a unit that arrives cannot be made a %s", flag).Try("It gets flags only from one that it replaces.")
		}
	}
	return nil
}

func (d *decision) readUnitID(id string) error {
	if err := names.Check("a unit's id", id, names.Longest); err != nil {
		return err
	}
	switch {
	case d.unitCalled(id) != nil:
		return fault.New(fault.Duplicate, "the game has a unit called %s already", fault.Quote(id)).
			Try("Ids are unique across the armies; try %s.", fault.Quote(id+"-2"))
	case d.rules.Reserves(names.Key(id[strings.LastIndex(id, ":")+1:])):
		return fault.New(fault.Duplicate, "%s is the name of one of the scenario's pieces", fault.Quote(id)).
			Try("Give the unit another id.")
	case len(d.Board.Select(aUnit.covers)) == MaxUnits:
		return fault.New(fault.TooLarge, "a game holds at most %d units", MaxUnits).
			Try("Record models that act together as one unit.")
	}
	d.write(battlelog.Word(id))
	return nil
}

// readOwner settles whose the unit is and where it stands, and returns any unit that it replaces.
func (d *decision) readOwner(unit *events.Mustered) (replaced *board.Piece, err error) {
	owner, hasOwner := d.args.Pairs["owner"]
	old, replaces := d.args.Pairs["replaces"]
	switch _, mustered := d.args.Pairs["for"]; {
	case !d.Board.Playing() && (hasOwner || replaces):
		return nil, d.Refuse("owner= and replaces= are for a unit that arrives after the start").
			Try("List this one under its player, or write for=PLAYER.")
	case !d.Board.Playing():
		return nil, d.readArmy(unit)
	case mustered || !hasOwner:
		return nil, d.Refuse("the game has started, so this unit arrives, and needs an owner").Try("Write owner=PLAYER.")
	}
	if unit.Owner, err = d.findPlayer(owner); err != nil {
		return nil, err
	}
	d.writePair("owner", unit.Owner.Text())
	unit.Place = scenario.Table
	if !replaces {
		return nil, nil
	}
	if replaced, err = d.findPiece(old, aUnit, ""); err != nil {
		return nil, err
	}
	if replaced.Owner != unit.Owner {
		return nil, d.Refuse("%s belongs to %s", replaced, replaced.Owner).Try("A unit replaces one of the same player's.")
	}
	d.writePair("replaces", pieceWord(replaced))
	return replaced, nil
}

// readArmy musters the unit for the player that the line names, or else for the one listed last.
func (d *decision) readArmy(unit *events.Mustered) (err error) {
	if len(d.Board.Seats) == 0 {
		return d.Refuse("the unit has no player").Try("Put a player line above it.")
	}
	unit.Owner = d.Board.Seats[len(d.Board.Seats)-1].Player
	if word, given := d.args.Pairs["for"]; given {
		unit.Owner, err = d.findPlayer(word)
		d.writePair("for", unit.Owner.Text())
	}
	unit.Place = unit.Owner.Ref(scenario.Deployment)
	return err
}

func (d *decision) readType(unit *events.Mustered) (err error) {
	word, given := d.args.Pairs["type"]
	switch types := d.rules.Types; {
	case !given && types == nil:
		return nil
	case !given:
		return fault.New(fault.Malformed, "%s needs a type", unit.Unit).Try("Add type= with one of: %s.", strings.Join(types, ", "))
	case types == nil:
		unit.Type, err = word, names.Check("a type", word, names.Longest)
	default:
		unit.Type, err = names.Find("type", word, types)
	}
	d.writePair("type", battlelog.Word(unit.Type))
	return err
}

func (d *decision) readNumbers(unit *events.Mustered) (err error) {
	if word, given := d.args.Pairs["models"]; given {
		if unit.Models, err = battlelog.Count("models", word); err != nil {
			return err
		}
	}
	if word, given := d.args.Pairs["wounds"]; given {
		if unit.Profile, err = battlelog.Pool(word); err != nil {
			return err
		}
	}
	if word, given := d.args.Pairs["cost"]; given {
		if unit.Cost, err = battlelog.Cost(word); err != nil {
			return err
		}
	}
	if most := d.rules.Units.MostModels; most > 0 && unit.Models > most {
		return d.Refuse("%s has %d models, and the most in this game is %d", unit.Unit, unit.Models, most).
			Try("Give the others unit lines of their own.")
	}
	if unit.Models*unit.Profile > battlelog.Largest {
		return fault.New(fault.TooLarge, "a unit has at most %d wounds in all", battlelog.Largest).Try("wounds= is for one model.")
	}
	if unit.Models != 1 {
		d.writePair("models", number(unit.Models))
	}
	if unit.Profile != 1 {
		d.writePair("wounds", events.Literal(d.args.Pairs["wounds"]))
	}
	if unit.Cost != 0 {
		d.writePair("cost", events.Literal(battlelog.FormatCost(unit.Cost)))
	}
	return nil
}

func (d *decision) readUnitKeys(unit *events.Mustered) (err error) {
	unit.Keys, err = d.readKeys(d.rules.Keys)
	return err
}

// readKeys returns the value of each of the scenario's keys that the line gives, or that has a default.
func (d *decision) readKeys(keys datafile.Map[scenario.Key]) (values map[string]string, err error) {
	for name, key := range keys.All() {
		value := key.Default
		if word, given := d.args.Pairs[name]; given {
			if value, err = key.Read(name, word); err != nil {
				return nil, err
			}
			d.writePair(name, battlelog.Word(value))
		}
		if value == "" {
			continue
		}
		if values == nil {
			values = map[string]string{}
		}
		values[name] = value
	}
	return values, nil
}

func (d *decision) readFlags(unit *events.Mustered) error {
	for _, word := range d.args.Words[1:] {
		flag, err := names.Find("flag", word, d.rules.Flags.Names())
		if err != nil {
			return err
		}
		if slices.Contains(unit.Flags, flag) {
			return fault.New(fault.Malformed, "%s is given twice", flag).Try("Keep one of them.")
		}
		unit.Flags = append(unit.Flags, flag)
	}
	slices.Sort(unit.Flags)
	for _, flag := range unit.Flags {
		d.write(events.Literal(flag))
	}
	return nil
}

func (d *decision) readUnitName(unit *events.Mustered) error {
	word, given := d.args.Pairs["name"]
	if !given {
		return nil
	}
	unit.Name = strings.TrimSpace(word)
	d.writePair("name", battlelog.Word(unit.Name))
	return names.Check("a unit's name", unit.Name, longestUnitName)
}
