package game

import (
	"cmp"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
)

// formSides gives a side for each role or, with no roles, for each team and each player who has none.
func (d *decision) formSides() (sides []events.Side, err error) {
	roles := d.rules.Seats.Roles
	if roles == nil {
		return d.formTeams()
	}
	for _, seat := range d.Board.Seats {
		if seat.Role == "" {
			return nil, d.Refuse("%s has no role", seat.Player).
				Try("Add role=%s to their player line.", strings.Join(roles, " or role="))
		}
	}
	for _, role := range roles {
		side, err := d.formSide(role)
		if err != nil {
			return nil, err
		}
		if teamCalled(side.Team, sides) >= 0 {
			return nil, d.Refuse("two teams are called %s", side.Team).Try("Give each its own team= name.")
		}
		sides = append(sides, side)
	}
	return sides, nil
}

func (d *decision) formTeams() (sides []events.Side, err error) {
	for _, seat := range d.Board.Seats {
		if i := teamCalled(seat.Team, sides); i >= 0 {
			sides[i].Players = append(sides[i].Players, seat.Player)
		} else {
			sides = append(sides, events.Side{Team: seat.Team, Players: []events.PlayerID{seat.Player}})
		}
	}
	if len(sides) < 2 {
		return nil, d.Refuse("everyone plays for %s", sides[0].Team).Try("A game needs two sides: give someone another team.")
	}
	for _, player := range d.Board.Players() {
		if i := teamCalled(d.Players.Name(player), sides); i >= 0 && !slices.Contains(sides[i].Players, player) {
			return nil, d.Refuse("a team has the name of %s, who plays against it", player).Try("Call the team something else.")
		}
	}
	return sides, nil
}

// teamCalled returns the index of a team, or -1.
func teamCalled(name string, sides []events.Side) int {
	return slices.IndexFunc(sides, func(s events.Side) bool { return s.Team != "" && names.Key(s.Team) == names.Key(name) })
}

func (d *decision) formSide(role string) (side events.Side, err error) {
	for _, seat := range d.Board.Seats {
		if seat.Role != role {
			continue
		}
		side.Players = append(side.Players, seat.Player)
		side.Team = cmp.Or(side.Team, seat.Team)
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
	if i := teamCalled(word, sides); i >= 0 {
		return i, battlelog.Word(sides[i].Team), nil
	}
	player, err := d.findPlayer(word)
	return slices.IndexFunc(sides, func(s events.Side) bool { return slices.Contains(s.Players, player) }), player.Text(), err
}
