package game

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
)

func (d *decision) start() error {
	if len(d.Board.Seats) < 2 {
		return d.Refuse("a game needs two players, and this one has %d", len(d.Board.Seats)).
			Try("Add a player line before the start.")
	}
	if err := d.checkNamedPlayers(); err != nil {
		return err
	}
	sides, err := d.formSides()
	if err != nil {
		return err
	}
	if sides, err = d.readFirst(sides); err != nil {
		return err
	}
	if err := d.rules.CheckSize(); err != nil {
		return err
	}
	d.Emit(events.Started{Sides: sides, Places: d.rules.PlacesFor(d.Board.Players())})
	if err := d.checkArmies(); err != nil {
		return err
	}
	d.placeMarkers()
	d.beginTurn(1, 1)
	return nil
}

func (d *decision) checkNamedPlayers() error {
	for name, option := range d.rules.Options.All() {
		named := events.Text(d.Board.Options[name])
		isNamed := func(player events.PlayerID) bool { return player.Text() == named }
		if option.Player && named != nobody && !slices.ContainsFunc(d.Board.Players(), isNamed) {
			return d.Refuse("the %s, %s, is not playing", name, named).
				Try("Add their player line, or change %s= on the scenario line.", name)
		}
	}
	return nil
}

// checkArmies names every rule that an army breaks.
func (d *decision) checkArmies() error {
	var broken []string
	for _, player := range d.Board.Players() {
		if !slices.ContainsFunc(d.Board.Pieces, func(p *board.Piece) bool { return p.Owner == player }) {
			continue
		}
		d.speakFor(player)
		for i, requirement := range d.rules.Army {
			breach := d.Players.Name(player) + `'s army breaks the rule "` + strings.TrimSuffix(requirement.Rule, ".") + `"`
			switch {
			case d.Env.Test(&d.rules.Army[i].Check), d.Env.Slip() != nil:
			case !requirement.Warn:
				broken = append(broken, breach)
			case d.Warn != nil:
				d.Warn("%s. The game can go ahead.", breach)
			}
		}
	}
	if broken == nil {
		return nil
	}
	return d.Refuse("%s", strings.Join(broken, "; ")).Try("Change the unit lines.")
}

func (d *decision) placeMarkers() {
	for kind, marker := range d.rules.Markers.All() {
		for _, owner := range scenario.Owners(marker.Own, d.Board.Players()) {
			for i, name := range marker.Names(kind) {
				placed := events.Placed{Marker: owner.Ref(name), Kind: kind, Place: scenario.Table, Wounds: max(0, d.Env.Whole(&marker.Wounds))}
				if len(marker.In) > 0 {
					placed.Place = events.Ref(marker.In[i%len(marker.In)])
				}
				if d.rules.Place(placed.Place).Own {
					placed.Place = owner.Ref(string(placed.Place))
				}
				if marker.At != nil {
					placed.At = d.rules.Map.Spot(d.Board, owner, marker.At[i])
				}
				d.Emit(placed)
			}
		}
	}
}

// speakFor makes a player, without their team-mates, the formulas' "me".
func (d *decision) speakFor(player events.PlayerID) {
	d.Env.Me = events.Side{Players: []events.PlayerID{player}}
}
