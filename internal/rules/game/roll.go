package game

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/dice"
)

func (d *decision) roll() error {
	name, table, err := d.readTable()
	if err != nil {
		return err
	}
	awaited := d.Board.Awaiting
	if awaited != "" && awaited != name {
		return d.Refuse("the game waits for another roll").Try("%s", d.settleWait())
	}
	var typed []int
	for _, word := range d.args.Words[1:] {
		face, err := battlelog.Count("a face", word)
		if err != nil {
			return err
		}
		typed = append(typed, face)
	}
	rolled, err := table.Roll(typed, d.Dice)
	if err != nil {
		return err
	}
	for _, face := range rolled.Faces {
		d.write(number(face))
	}
	rolled.Table = name
	if rolled.For, err = d.readRollKeys(table); err != nil {
		return err
	}
	if err = d.Propose(rolled); err == nil && awaited != "" {
		d.resume()
	}
	return err
}

// readTable also fits the line, whose form depends on the table.
func (d *decision) readTable() (name string, table *dice.Table, err error) {
	first := slices.IndexFunc(d.line.Tokens, func(t battlelog.Token) bool {
		_, _, isPair := t.Pair()
		return !isPair
	})
	if first < 0 {
		return "", nil, d.form.Misfit("the table is missing")
	}
	if name, err = d.readName("dice table", d.line.Tokens[first].Text, d.rules.Tables.Names()); err != nil {
		return "", nil, err
	}
	table = d.rules.Tables.Get(name)
	d.form = battlelog.Form{Usage: RollUsage(name, table), Words: 1, Spare: dice.MostFaces, Keys: table.Keys.Names()}
	d.args, err = d.line.Fit(d.form)
	return name, table, err
}

// RollUsage shows how a roll on a table is written.
func RollUsage(name string, table *dice.Table) string {
	usage := "roll " + name + " [FACE…]"
	for key, kind := range table.Keys.All() {
		usage += " " + key + "=" + strings.ToUpper(*kind)
	}
	return usage
}

// readRollKeys returns the id that the first key names.
func (d *decision) readRollKeys(table *dice.Table) (subject string, err error) {
	for key, kind := range table.Keys.All() {
		word, given := d.args.Pairs[key]
		if !given {
			return "", d.form.Misfit("%s= is missing", key)
		}
		id, spelled, err := d.findSubject(*kind, word)
		if err != nil {
			return "", err
		}
		d.Given[key] = id
		d.writePair(key, spelled)
		if subject == "" {
			subject = id
		}
	}
	return subject, nil
}

func (d *decision) findSubject(kind, word string) (id string, spelled events.Text, err error) {
	switch kind {
	case "player":
		player, err := d.findPlayer(word)
		return string(player), player.Text(), err
	case "unit":
		unit, err := d.findPiece(word, aUnit, "")
		if err != nil {
			return "", "", err
		}
		return string(unit.ID), pieceWord(unit), nil
	}
	var places []events.Ref
	for _, place := range d.Board.PlacesOf(kind) {
		places = append(places, place.ID)
	}
	place, err := d.findRef(kind, word, "", places)
	return string(place), battlelog.Ref(place), err
}
