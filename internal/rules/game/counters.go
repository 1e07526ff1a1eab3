package game

import (
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
)

// Counters lists what a game's players can gain and spend: the scenario's counters, then the campaign's.
func Counters(r *scenario.Rules, b *board.Board) (all []events.Counter) {
	for name, counter := range r.Counters.All() {
		all = append(all, events.Counter{Name: name, Says: counter.Says, Most: counter.Supply, Opening: counter.Opening})
	}
	for _, added := range b.Counters {
		if r.Counters.Get(added.Name) == nil {
			all = append(all, added)
		}
	}
	return all
}

func openingCounters(r *scenario.Rules, b *board.Board) (names []string) {
	for _, counter := range Counters(r, b) {
		if counter.Opening {
			names = append(names, counter.Name)
		}
	}
	return names
}

// count decides both gain and spend.
func (d *decision) count() error {
	player, err := d.readPlayer(d.args.Words[0])
	if err != nil {
		return err
	}
	var known []string
	for _, counter := range Counters(d.rules, d.Board) {
		known = append(known, counter.Name)
	}
	counter, err := d.readName("counter", d.args.Words[1], known)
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
	if err := d.checkSupply(counter, n); err != nil {
		return err
	}
	return d.Propose(events.Counted{Player: player, Counter: counter, Change: n})
}

func (d *decision) checkSupply(name string, gain int) error {
	counter := d.rules.Counters.Get(name)
	if counter == nil || counter.Supply <= 0 {
		return nil
	}
	left := counter.Supply
	for _, seat := range d.Board.Seats {
		left -= seat.Counters[name].Value
	}
	if gain > left {
		return d.Refuse("the game has %d %s in all, and %d left", counter.Supply, name, left).
			Try("If a player has lost some, record that first.")
	}
	return nil
}

// resetCounters empties those that last no longer than the turn or round before.
func (d *decision) resetCounters() {
	for name, counter := range d.rules.Counters.All() {
		over := counter.Lasts == scenario.ATurn || counter.Lasts == scenario.ARound && d.Board.Turn.Turn == 1
		for _, seat := range d.Board.Seats {
			if has := seat.Counters[name].Value; over && has != 0 {
				d.Emit(events.Counted{Player: seat.Player, Counter: name, Change: -has})
			}
		}
	}
}
