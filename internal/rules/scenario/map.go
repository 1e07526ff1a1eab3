package scenario

import (
	"math"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// The places that every scenario has.
const (
	Table      = "table"
	Deployment = "deployment"
)

// The values of Map.Mirror.
const (
	flip = "flip"
	turn = "turn"
)

// Map is the table, seen from above, with 0,0 at its top left corner.
type Map struct {
	Size     [2]float64 `yaml:"size" doc:"Its width and depth. The default is [72, 48]."`
	Unit     string     `yaml:"unit" doc:"What it is measured in. The default is inches."`
	Mirror   string     `yaml:"mirror" case:"any" doc:"How the second side's places follow from the first's: flip (the default), top to bottom, or turn, half a circle."`
	Features []Feature  `yaml:"features" doc:"What is drawn, but is no place."`
}

// Feature is something that is drawn, but is no place.
type Feature struct {
	Name string `yaml:"name" doc:"Its label."`
	Own  bool   `yaml:"own" doc:"Each side has one."`
	Area
}

// Place is somewhere that a piece can be.
type Place struct {
	Kind      string `yaml:"kind" doc:"What formulas and mechanisms call it and its like. The default is its name."`
	Says      string `yaml:"says" doc:"What it is."`
	Own       bool   `yaml:"own" doc:"Each player has one. Give the first side's area."`
	OffTable  bool   `yaml:"off-table" doc:"No marker goes there, and a unit there takes none."`
	Breakable bool   `yaml:"breakable" doc:"destroy can name it, once. Pieces can still be there."`
	Area
	BySide []Area `yaml:"by-side" doc:"With own: the area of each side, by role or else as the players are listed. Beside an area of the usual sort, it is for three sides or more."`
}

// Area is part of the map.
type Area struct {
	Box     *[4]float64  `yaml:"box" doc:"[x, y, width, depth]."`
	Boxes   [][4]float64 `yaml:"boxes" doc:"Several boxes."`
	Polygon [][2]float64 `yaml:"polygon" doc:"The corners of any shape, in order, each [x, y]."`
	At      *[2]float64  `yaml:"at" doc:"The centre of a circle."`
	Radius  float64      `yaml:"radius" doc:"The circle's radius."`
}

// Zone is a place or a feature as it lies in one game.
type Zone struct {
	Place  events.Ref // empty for a feature
	Name   string
	Shapes []Shape
}

// Holds reports whether a spot is on the table.
func (m *Map) Holds(p events.Point) bool { return Shape{Width: m.Size[0], Depth: m.Size[1]}.Holds(p) }

// mirrored changes the shapes into those of the other side.
func (m *Map) mirrored(shapes []Shape) []Shape {
	for i := range shapes {
		s := &shapes[i]
		s.X, s.Y = m.across(s.X, s.Y, s.Width, s.Depth)
		for j, corner := range s.Corners {
			s.Corners[j].X, s.Corners[j].Y = m.across(corner.X, corner.Y, 0, 0)
		}
	}
	return shapes
}

// across returns the top left corner of a box's mirror image.
func (m *Map) across(x, y, width, depth float64) (float64, float64) {
	if m.Mirror == turn {
		x = m.Size[0] - x - width
	}
	return x, m.Size[1] - y - depth
}

// position says which side's areas are a player's: by role, or else as the players are listed.
func position(b *board.Board, player events.PlayerID) int {
	if b.Seat(player).Role != "" && b.Sides != nil {
		return slices.IndexFunc(b.Sides, func(s events.Side) bool { return slices.Contains(s.Players, player) })
	}
	leadsSide := func(p events.PlayerID) bool { return b.SideOf(p).Players[0] == p }
	leaders := slices.DeleteFunc(b.Players(), func(p events.PlayerID) bool { return !leadsSide(p) })
	return slices.Index(leaders, b.SideOf(player).Players[0])
}

// forPlayer puts shapes on a player's half. The first side has them as the
// file gives them. More than two sides have no halves.
func (m *Map) forPlayer(b *board.Board, player events.PlayerID, shapes []Shape) []Shape {
	switch {
	case player == "":
		return shapes
	case len(b.Sides) > 2:
		return nil
	case position(b, player) > 0:
		return m.mirrored(shapes)
	}
	return shapes
}

func (m *Map) shapesOf(b *board.Board, place *Place, owner events.PlayerID) []Shape {
	shapes := m.forPlayer(b, owner, place.shapes())
	if shapes == nil && owner != "" && position(b, owner) < len(place.BySide) {
		return place.BySide[position(b, owner)].shapes()
	}
	return shapes
}

// Spot puts a marker's spot on its owner's half, or returns nil if it has none.
func (m *Map) Spot(b *board.Board, owner events.PlayerID, at [2]float64) *events.Point {
	for _, s := range m.forPlayer(b, owner, []Shape{{X: at[0], Y: at[1]}}) {
		return &events.Point{X: s.X, Y: s.Y}
	}
	return nil
}

// PlacesFor lists the places of a game between some players.
func (r *Rules) PlacesFor(players []events.PlayerID) (places []events.Place) {
	for name, place := range r.Places.All() {
		for _, owner := range Owners(place.Own, players) {
			places = append(places, events.Place{ID: owner.Ref(name), Kind: place.Kind})
		}
	}
	return places
}

// Owners lists who has one of something: every player, or nobody.
func Owners(own bool, players []events.PlayerID) []events.PlayerID {
	if own {
		return players
	}
	return []events.PlayerID{""}
}

// Place returns what the file says of a place in a game.
func (r *Rules) Place(id events.Ref) *Place {
	_, name := id.Split()
	return r.Places.Get(name)
}

// Zones lays the map out for the players at a board.
func (r *Rules) Zones(b *board.Board) (zones []Zone) {
	for _, place := range r.PlacesFor(b.Players()) {
		owner, name := place.ID.Split()
		if shapes := r.Map.shapesOf(b, r.Places.Get(name), owner); shapes != nil {
			zones = append(zones, Zone{Place: place.ID, Name: name, Shapes: shapes})
		}
	}
	for _, feature := range r.Map.Features {
		zones = append(zones, Zone{Name: feature.Name, Shapes: feature.shapes()})
		if feature.Own {
			zones = append(zones, Zone{Name: feature.Name, Shapes: r.Map.mirrored(feature.shapes())})
		}
	}
	return zones
}

// PlaceAt finds the smallest zone that holds a spot. Of zones that lie on each
// other, as those of team-mates do, it prefers the player's own.
func (r *Rules) PlaceAt(b *board.Board, spot events.Point, player events.PlayerID) events.Ref {
	found, smallest := events.Ref(Table), math.Inf(1)
	for _, zone := range r.Zones(b) {
		owner, _ := zone.Place.Split()
		for _, shape := range zone.Shapes {
			size := shape.size()
			if zone.Place != "" && shape.Holds(spot) && (size < smallest || size == smallest && owner == player) {
				found, smallest = zone.Place, size
			}
		}
	}
	return found
}
