package game

import (
	"skald/events"
	"skald/internal/rules/battlelog"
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

// count decides both gain and spend.
func (d *decision) count() error {
	player, err := d.readPlayer(d.args.Words[0])
	if err != nil {
		return err
	}
	counter, err := d.readName("counter", d.args.Words[1], d.rules.Counters.Names())
	if err != nil {
		return err
	}
	n := 1
	if len(d.args.Words) > 2 {
		if n, err = battlelog.Count("a count", d.args.Words[2]); err != nil {
			return err
		}
	}
	if n != 1 {
		d.write(number(n))
	}
	if d.line.Verb == "spend" {
		if has := d.Board.Seat(player).Counters[counter].Value; n > has {
			return d.Refuse("%s has %d %s, and cannot spend %d", player, has, counter, n).Try("Record what they gained first.")
		}
		n = -n
	}
	if supply := d.rules.Counters.Get(counter).Supply; supply > 0 {
		left := supply
		for _, seat := range d.Board.Seats {
			left -= seat.Counters[counter].Value
		}
		if n > left {
			return d.Refuse("the game has %d %s in all, and %d left", supply, counter, left).Try("If a player has lost some, record that first.")
		}
	}
	return d.Propose(events.Counted{Player: player, Counter: counter, Change: n})
}

func (d *decision) note() error {
	if d.line.Note == "" {
		return d.form.Misfit("the note is empty")
	}
	d.write(events.Literal(d.line.Note))
	return nil
}
