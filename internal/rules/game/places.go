package game

import (
	"slices"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
)

// hold records who the players say has a place.
func (d *decision) hold() error {
	place, err := d.readIntactPlace("place that can be held", d.rules.Machinery.Declared())
	if err != nil {
		return err
	}
	var holder events.PlayerID
	if word := d.args.Words[1]; names.Key(word) == nobody {
		d.write(nobody)
	} else {
		i, spelled, err := d.findSide(word, d.Board.Sides)
		if err != nil {
			return err
		}
		d.write(spelled)
		holder = d.Board.Sides[i].Players[0]
	}
	if holder == place.Controller {
		return nil
	}
	return d.Propose(events.Controlled{Place: place.ID, By: holder})
}

// demolish records that a place was blown up, where nobody recorded the marker's way there.
func (d *decision) demolish() error {
	place, err := d.readIntactPlace("place that can be demolished", d.rules.Machinery.Demolished())
	if err != nil {
		return err
	}
	by, err := d.readCulprit(place.Owner(), board.Label(place.ID), false)
	if err != nil {
		return err
	}
	return d.Propose(events.Razed{Place: place.ID, By: by.player})
}

// readIntactPlace reads the line's first word, which must name a place of some kinds.
func (d *decision) readIntactPlace(noun string, kinds []string) (*board.Place, error) {
	var places []events.Ref
	for _, place := range d.Board.Places {
		if slices.Contains(kinds, place.Kind) {
			places = append(places, place.ID)
		}
	}
	id, err := d.findRef(noun, d.args.Words[0], "", places)
	if err != nil {
		return nil, err
	}
	d.write(battlelog.Ref(id))
	place := d.Board.Place(id)
	return place, d.checkIntact(place)
}

func (d *decision) checkIntact(place *board.Place) error {
	if place.RazedAt != 0 {
		return d.Refuse("%s was destroyed in action %d", place, place.RazedAt).Try("If that was a slip, undo or strike it.")
	}
	return nil
}
