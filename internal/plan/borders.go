package plan

import (
	"cmp"
	"slices"

	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
)

// gap is a hex of the grid that is no land.
const gap = "."

// Hex is a place in a grid, counted in half hexes across and in rows down.
type Hex struct{ Across, Down int }

// HexSides are the steps to the six hexes around one, clockwise from the east.
var HexSides = [6]Hex{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}

func hexAt(column, row int) *Hex { return &Hex{2*column + row%2, row} }

// Plus takes a step.
func (h Hex) Plus(step Hex) Hex { return Hex{h.Across + step.Across, h.Down + step.Down} }

// join makes neighbours of the hexes that touch, and of the lands of which either names the other.
func (m *Map) join(site datafile.Site) {
	grid := map[Hex]*scoreboard.Land{}
	for _, land := range m.Board.Lands {
		if hex := m.Lands.Get(land.ID).Hex; hex != nil {
			grid[*hex] = land
		}
	}
	for _, land := range m.Board.Lands {
		written := m.Lands.Get(land.ID)
		for _, side := range HexSides {
			if written.Hex != nil {
				border(land, grid[written.Hex.Plus(side)])
			}
		}
		for i, word := range written.Neighbours {
			at := site.Key("lands").Key(land.ID).Key("neighbours").Index(i)
			switch other := m.Land(word); {
			case at.Hopeless():
			case other == nil:
				at.Fault(names.Unknown("land", word, m.Lands.Names()))
			case other == land:
				at.Faultf("Leave it out.", "%s cannot border itself", land.ID)
			default:
				border(land, other)
			}
		}
	}
}

func border(a, b *scoreboard.Land) {
	if b != nil && !slices.Contains(a.Neighbours, b) {
		a.Neighbours, b.Neighbours = append(a.Neighbours, b), append(b.Neighbours, a)
	}
}

// checkReach points out the lands that are cut off from the largest part of the map. A plain list has no ways at all.
func (m *Map) checkReach(site datafile.Site) {
	everything := scoreboard.Holdings{}
	for _, land := range m.Board.Lands {
		everything[land.ID] = scoreboard.Holding{Owner: scoreboard.HolderID{Team: "one owner"}}
	}
	var parts [][]*scoreboard.Land
	for _, land := range m.Board.Lands {
		if part, _ := everything.Realm(land); part != nil {
			parts = append(parts, part)
			for _, reached := range part {
				delete(everything, reached.ID)
			}
		}
	}
	slices.SortStableFunc(parts, func(a, b []*scoreboard.Land) int { return len(b) - len(a) })
	if len(parts) == 0 || len(parts[0]) == 1 && m.Grid == nil {
		return
	}
	for _, part := range parts[1:] {
		var ids []string
		for _, land := range part {
			ids = append(ids, land.ID)
		}
		at := site.Key("lands").Key(ids[0])
		if hex := m.Lands.Get(ids[0]).Hex; hex != nil {
			at = site.Key("grid").Index(hex.Down)
		}
		at.Faultf("Give it a neighbour on the rest of the map.", "nobody can reach %s from %s", names.Or(ids), parts[0][0].ID)
	}
}

func (m *Map) inGridOrder(a, b *scoreboard.Land) int {
	first, second := cmp.Or(m.Lands.Get(a.ID).Hex, &Hex{}), cmp.Or(m.Lands.Get(b.ID).Hex, &Hex{})
	return cmp.Or(first.Down-second.Down, first.Across-second.Across)
}
