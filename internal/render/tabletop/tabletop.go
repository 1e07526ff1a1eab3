// Package tabletop paints a game's picture: terrain, units as blocks that shrink with their losses, and arrows.
package tabletop

import (
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/render/shapes"
	"skald/internal/render/svg"
	"skald/internal/view"
)

const (
	// longSide is that of every table, in units that are about two to a phone's pixel.
	longSide = 720

	grass shapes.Colour = "#c9d19b"
	ink   shapes.Colour = "#2b2622"
	paper shapes.Colour = "#fffdf8"
	gold  shapes.Colour = "#e0a526"
	blood shapes.Colour = "#b3202c"
	shade shapes.Colour = "#1d240f38"
)

// table is a scene, with a spot for everything.
type table struct {
	*view.Scene
	width, height, scale float64
	blocks               []block
}

func lay(scene *view.Scene) *table {
	m := scene.Game.Map
	t := &table{Scene: scene, scale: longSide / max(m.Width, m.Depth)}
	t.width, t.height = m.Width*t.scale, m.Depth*t.scale
	t.arrange()
	return t
}

// SVG paints a scene, with what has changed since the one before, which may be nil. It is empty before a game has a map.
func SVG(scene, before *view.Scene) string {
	if scene.Game.Map == nil {
		return ""
	}
	now := lay(scene)
	then := now
	if before != nil && before.Game.Map != nil {
		then = lay(before)
	}
	data := map[string]string{"scale": strconv.FormatFloat(now.scale, 'f', -1, 64)}
	items := slices.Concat(now.ground(), now.play(then, 1))
	return shapes.Drawing{
		Width: now.width, Height: now.height, Class: "board tabletop", Label: now.describe(),
		Items: []shapes.Item{shapes.Group{Class: "table", Data: data, Items: items}},
	}.SVG()
}

func (t *table) spot(p events.Point) shapes.Point {
	return shapes.Point{X: p.X * t.scale, Y: p.Y * t.scale}
}

func (t *table) find(id string) *block {
	if i := slices.IndexFunc(t.blocks, func(b block) bool { return b.ID == id }); i >= 0 {
		return &t.blocks[i]
	}
	return nil
}

// describe tells a screen reader what the arrows show.
func (t *table) describe() string {
	says := []string{"The table"}
	for _, arrow := range t.Arrows {
		if from, to := t.find(arrow.From), t.find(arrow.To); from != nil && to != nil {
			says = append(says, from.Name+map[string]string{"charge": " charged ", "shoot": " shot at "}[arrow.Kind]+to.Name)
		}
	}
	return strings.Join(says, ". ")
}

func colourOf(seat int) shapes.Colour { return shapes.Colour(svg.Colour(seat)) }

func (t *table) ground() []shapes.Item {
	items := []shapes.Item{shapes.Filled(grass, shapes.Rect{Width: t.width, Height: t.height}), t.tufts()}
	var names []shapes.Item
	for _, zone := range t.Game.Map.Zones {
		items = append(items, t.zone(zone))
		names = append(names, t.zoneName(zone)...)
	}
	// What is flat lies under what stands on it, in whatever order they were drawn.
	terrain := slices.Clone(t.Terrain)
	slices.SortStableFunc(terrain, func(a, b view.Terrain) int { return landscapes[a.Kind].layer - landscapes[b.Kind].layer })
	for _, piece := range terrain {
		items = append(items, t.terrain(piece))
	}
	for _, name := range t.landmarks() {
		names = append(names, name)
	}
	return append(items, names...)
}

func (t *table) landmarks() (names []shapes.Text) {
	for _, piece := range t.Terrain {
		if piece.Name != "" {
			at := t.spot(piece.At).Plus(shapes.Point{Y: 4})
			names = append(names, t.within(shapes.Text{Text: shorten(piece.Name, 28), At: at, Size: 13, Fill: "#33391f", Halo: "#eef0d6c0"}))
		}
	}
	return names
}

func (t *table) tufts() shapes.Item {
	random, tufts := scatter("grass"), shapes.Stroked("#7f8f4a48", 1.2)
	for range 60 {
		x, y := random.Float64()*t.width, random.Float64()*t.height
		tufts.Outlines = append(tufts.Outlines, shapes.Line{{X: x - 3, Y: y - 4}, {X: x, Y: y}, {X: x + 2, Y: y - 5}})
	}
	return tufts
}

func (t *table) zone(zone view.Zone) shapes.Item {
	shape := shapes.Stroked("#4a522c50", 1).Dashed(5)
	if zone.Owner != "" {
		shape.Fill = colourOf(svg.SeatOf(&t.Game, zone.Owner)) + "14"
	}
	for _, place := range t.Game.Places {
		if place.ID == zone.Place && place.Controller != nil {
			colour := colourOf(svg.SeatOf(&t.Game, *place.Controller))
			shape = shapes.Filled(colour+"48").Edged(colour, 2)
		}
	}
	for _, s := range zone.Shapes {
		shape.Outlines = append(shape.Outlines, t.outline(s))
	}
	return shape
}

func (t *table) outline(s view.Shape) shapes.Outline {
	if s.Corners != nil {
		var polygon shapes.Polygon
		for _, corner := range s.Corners {
			polygon = append(polygon, t.spot(corner))
		}
		return polygon
	}
	box := t.box(s)
	if s.Round {
		return shapes.Circle{At: centre(box), Radius: max(box.Width/2, 12)}
	}
	return box
}

func (t *table) box(s view.Shape) shapes.Rect {
	return shapes.Rect{X: s.X * t.scale, Y: s.Y * t.scale, Width: s.Width * t.scale, Height: s.Depth * t.scale}
}

func centre(box shapes.Rect) shapes.Point {
	return shapes.Point{X: box.X + box.Width/2, Y: box.Y + box.Height/2}
}

// zoneName names what is fought over. A player's own zones are known by their colour.
func (t *table) zoneName(zone view.Zone) []shapes.Item {
	if zone.Owner != "" || zone.Place == "" || len(zone.Shapes) == 0 {
		return nil
	}
	box := t.box(zone.Shapes[0])
	at := shapes.Point{X: centre(box).X, Y: box.Y + 13}
	if box.Height < 40 {
		at.Y = centre(box).Y - 17
	}
	return []shapes.Item{t.within(shapes.Text{Text: strings.ReplaceAll(zone.Name, "-", " "), At: at, Size: 11, Fill: "#4a522cb0"})}
}

// within moves a text on to the table.
func (t *table) within(text shapes.Text) shapes.Text {
	half := breadth(text) / 2
	text.At = shapes.Point{X: max(half, min(text.At.X, t.width-half)), Y: max(text.Size, min(text.At.Y, t.height-4))}
	return text
}

// breadth leaves room for a reader's font, which may be wider than a bitmap's.
func breadth(text shapes.Text) float64 { return text.Width()*1.15 + 6 }

func shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return strings.TrimSpace(string(letters[:most-1])) + "…"
	}
	return text
}
