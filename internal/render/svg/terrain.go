package svg

import (
	"cmp"

	"skald/internal/view"
)

// grounds has the colour of each kind of terrain, and whether it grew and so has no corners.
var grounds = map[string]struct {
	colour string
	round  bool
}{
	"wood": {"#4f8a3c", true}, "hedge": {"#4f8a3c", false}, "marsh": {"#4f8a78", true}, "water": {"#4a93c4", true},
	"hill": {"#b39a45", true}, "field": {"#c9b23c", false}, "road": {"#a5835a", false}, "building": {"#a85f43", false},
	"rocks": {"#858078", true}, "ruin": {"#858078", false}, "wall": {"#858078", false},
}

// terrain is drawn flat and faint, so that zones and pieces stay the first thing seen. What overhangs the table is cut off.
func (c *canvas) terrain(l *layout, pieces []view.Terrain) {
	if pieces == nil {
		return
	}
	c.put(`<svg x="%v" width="%v" height="%v" fill-opacity=".25" stroke-opacity=".5">`, l.table.x, l.table.w, l.table.h)
	for _, t := range pieces {
		ground, w, h := grounds[t.Kind], t.Width*l.scale, t.Depth*l.scale
		corner := 1.0
		if ground.round {
			corner = min(w, h) / 2
		}
		c.put(`<rect class="ground" transform="translate(%v %v) rotate(%v)" `, t.At.X*l.scale, t.At.Y*l.scale, t.Facing)
		c.put(`x="%v" y="%v" width="%v" height="%v" rx="%v" `, -w/2, -h/2, w, h, corner)
		c.put(`fill="%v" stroke="%[1]v"><title>%v</title></rect>`, ground.colour, cmp.Or(t.Name, t.Kind))
	}
	c.put(`</svg>`)
}
