package game

import (
	"skald/events"
)

// mark decides both mark and unmark.
func (d *decision) mark() error {
	unit, err := d.readPiece(d.args.Words[0], aUnit, "")
	if err != nil {
		return err
	}
	state, err := d.readName("state", d.args.Words[1], d.rules.States.Names())
	if off := d.line.Verb == "unmark"; err == nil && unit.In(state) == off {
		return d.Propose(events.Marked{Piece: unit.ID, State: state, Off: off})
	}
	return err
}

func (d *decision) note() error {
	if d.line.Note == "" {
		return d.form.Misfit("the note is empty")
	}
	d.write(events.Literal(d.line.Note))
	return nil
}
