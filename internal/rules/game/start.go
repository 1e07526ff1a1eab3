package game

import (
	"cmp"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

func (d *decision) start() error {
	if len(d.Board.Seats) < 2 {
		return d.Refuse("a game needs two players, and this one has %d", len(d.Board.Seats)).Try("Add a player line before the start.")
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
			return d.Refuse("the %s, %s, is not playing", name, named).Try("Add their player line, or change %s= on the scenario line.", name)
		}
	}
	return nil
}

// formSides gives a side for each role, or else for each player.
func (d *decision) formSides() (sides []events.Side, err error) {
	roles := d.rules.Seats.Roles
	for _, seat := range d.Board.Seats {
		if roles == nil {
			sides = append(sides, events.Side{Players: []events.PlayerID{seat.Player}})
		} else if seat.Role == "" {
			return nil, d.Refuse("%s has no role", seat.Player).Try("Add role=%s to their player line.", strings.Join(roles, " or role="))
		}
	}
	for _, role := range roles {
		side, err := d.formSide(role)
		if err != nil {
			return nil, err
		}
		if side.Team != "" && slices.ContainsFunc(sides, func(s events.Side) bool { return names.Key(s.Team) == names.Key(side.Team) }) {
			return nil, d.Refuse("two teams are called %s", side.Team).Try("Give each its own team= name.")
		}
		sides = append(sides, side)
	}
	return sides, nil
}

func (d *decision) formSide(role string) (side events.Side, err error) {
	for _, seat := range d.Board.Seats {
		if seat.Role != role {
			continue
		}
		side.Players, side.Team = append(side.Players, seat.Player), cmp.Or(side.Team, seat.Team)
		if seat.Team != "" && names.Key(seat.Team) != names.Key(side.Team) {
			return side, d.Refuse("the %ss are called both %s and %s", role, side.Team, seat.Team).Try("Keep one team= name.")
		}
	}
	switch {
	case len(side.Players) == 0:
		return side, d.Refuse("nobody has the role %s", role).Try("Give one player role=%s.", role)
	case d.rules.Seats.Teams:
		side.Team = cmp.Or(side.Team, role+"s")
	case len(side.Players) > 1:
		return side, d.Refuse("%d players have the role %s", len(side.Players), role).Try("Each role is for one player.")
	}
	return side, nil
}

// readFirst puts the sides in turn order. Roles fix it; otherwise it goes round from the first.
func (d *decision) readFirst(sides []events.Side) ([]events.Side, error) {
	word, given := d.args.Pairs["first"]
	if !given {
		return sides, nil
	}
	first, spelled, err := d.findSide(word, sides)
	if err != nil {
		return nil, err
	}
	if roles := d.rules.Seats.Roles; roles != nil && first != 0 {
		return nil, d.Refuse("%s cannot go first: the %s does", spelled, roles[0]).Try("Leave first= out.")
	}
	d.writePair("first", spelled)
	return slices.Concat(sides[first:], sides[:first]), nil
}

// findSide finds a side by its team's name, or by one of its players.
func (d *decision) findSide(word string, sides []events.Side) (index int, spelled events.Text, err error) {
	for i, side := range sides {
		if side.Team != "" && names.Key(side.Team) == names.Key(word) {
			return i, battlelog.Word(side.Team), nil
		}
	}
	player, err := d.findPlayer(word)
	return slices.IndexFunc(sides, func(s events.Side) bool { return slices.Contains(s.Players, player) }), player.Text(), err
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
			case d.Env.Test(&d.rules.Army[i].Check):
			case !requirement.Warn:
				broken = append(broken, breach)
			case d.Warn != nil:
				d.Warn("%s. The game can go ahead.", breach)
			}
		}
	}
	if broken == nil || d.Env.Err() != nil {
		return d.Env.Err()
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
