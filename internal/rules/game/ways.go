package game

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// endGame scores the game as it stands. The line may name a way in which it was won that nobody recorded.
func (d *decision) endGame() error {
	winner, named := d.args.Pairs["winner"]
	way, told := d.args.Pairs["how"]
	switch {
	case !named && !told:
		d.finishOnPoints("Time was called")
		return nil
	case !named:
		return errNoWinner()
	case !told:
		return fault.New(fault.Malformed, "the points say who wins, unless the game was won in another way").
			TryCommand("Add how=WAY, or leave winner= out.").
			TryOnPage("Say how under “Won by”, or leave “Winner” to the points.")
	}
	side, err := d.readWinner(winner)
	if err != nil {
		return err
	}
	d.settle()
	outcome, err := d.winBy(way, side)
	if err != nil {
		return err
	}
	d.concedeTo(side, way)
	d.finish(outcome, outcome.Because)
	return nil
}

func errNoWinner() error {
	return fault.New(fault.Malformed, "a way to win needs a winner").
		TryCommand("Add winner=NAME.").TryOnPage("Choose the “Winner”.")
}

func (d *decision) readWinner(word string) (events.Side, error) {
	i, spelled, err := d.findSide(word, d.Board.Sides)
	if err != nil {
		return events.Side{}, err
	}
	side := d.Board.Sides[i]
	if d.conceded(side) {
		return side, d.Refuse("%s has conceded, and cannot win", board.SideLabel(side)).Try("Name another winner.")
	}
	d.writePair("winner", spelled)
	return side, nil
}

// winBy returns the outcome for a side that has won in the way that a word names.
func (d *decision) winBy(word string, side events.Side) (events.Finished, error) {
	ways := d.rules.Ways()
	known := make([]string, len(ways))
	for i, way := range ways {
		known[i] = way.Name
	}
	name, err := names.Find("way to win", word, known)
	if err != nil {
		return events.Finished{}, err
	}
	d.writePair("how", events.Literal(name))
	way := ways[slices.Index(known, name)]
	if way.Goal != nil {
		return d.winAt(way.Goal, side), nil
	}
	win := d.winFor(side)
	if way.Decisive {
		win.Result = events.Decisive
	}
	win.Because = "Won by " + events.Literal(way.Label())
	return win, nil
}

// concedeTo has everyone else concede, if that is the way in which a side has won.
func (d *decision) concedeTo(winner events.Side, way string) {
	if names.Key(way) != scenario.Concession {
		return
	}
	for _, player := range d.Board.Opponents(winner.Players[0]) {
		if d.Board.Seat(player).ConcededAt == 0 {
			d.Emit(events.Conceded{Player: player})
		}
	}
}
