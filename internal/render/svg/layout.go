package svg

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/scenario"
	"skald/internal/view"
)

const (
	labelSize = 9.5
	// A circle is often a mere spot on the table, so it is drawn large enough to hold a piece.
	smallestCircle = 34
	inTrayRow      = 11
	trayHead       = 14
	trayGap        = 4
)

type point struct{ x, y float64 }

type box struct {
	x, y, w, h float64
	round      bool
	polygon    *scenario.Shape // that it is drawn as, if any
}

func around(p point, w, h float64) box { return box{x: p.x - w/2, y: p.y - h/2, w: w, h: h} }

func (b box) centre() point { return point{b.x + b.w/2, b.y + b.h/2} }
func (b box) area() float64 { return b.w * b.h }

func (b box) holds(p point) bool {
	if b.polygon != nil {
		return b.polygon.Holds(events.Point{X: p.x, Y: p.y})
	}
	if c := b.centre(); b.round {
		return math.Hypot(p.x-c.x, p.y-c.y) <= b.w/2
	}
	return b.x <= p.x && p.x <= b.x+b.w && b.y <= p.y && p.y <= b.y+b.h
}

func (b box) touches(o box) bool {
	const slack = 0.01
	return b.x+slack < o.x+o.w && o.x+slack < b.x+b.w && b.y+slack < o.y+o.h && o.y+slack < b.y+b.h
}

// area is a zone as it is drawn. Team-mates' zones, which lie on each other, are one area.
type area struct {
	places  []string // none for a feature
	name    string
	owner   string
	boxes   []box // the largest first
	tray    bool  // it is not on the map, and is drawn below it
	label   box
	upright bool // the label reads from bottom to top
}

// layout is where everything lies in the picture.
type layout struct {
	table  box
	scale  float64
	height float64
	areas  []*area // the largest first, so that small ones lie on top
}

// layOut takes the place of each piece, and those places that are too crowded to be shown on the map.
func layOut(m *view.Map, occupied, crowded []string) *layout {
	l := &layout{scale: width / max(m.Width, m.Depth)}
	l.table = box{x: (width - m.Width*l.scale) / 2, w: m.Width * l.scale, h: m.Depth * l.scale}
	l.height = l.table.h
	for _, zone := range m.Zones {
		l.addZone(zone)
	}
	slices.SortStableFunc(l.areas, func(a, b *area) int { return cmp.Compare(b.boxes[0].area(), a.boxes[0].area()) })
	l.addTrays(occupied, crowded)
	for _, a := range l.areas {
		l.placeLabel(a)
	}
	return l
}

func (l *layout) addZone(zone view.Zone) {
	a := &area{name: strings.ReplaceAll(zone.Name, "-", " "), owner: zone.Owner}
	for _, s := range zone.Shapes {
		b := box{l.table.x + s.X*l.scale, s.Y * l.scale, s.Width * l.scale, s.Depth * l.scale, s.Round, l.polygon(s.Corners)}
		if s.Round && b.w < smallestCircle {
			b = around(b.centre(), smallestCircle, smallestCircle)
			b.round = true
		}
		a.boxes = append(a.boxes, b)
	}
	if a.boxes == nil {
		return
	}
	slices.SortStableFunc(a.boxes, func(a, b box) int { return cmp.Compare(b.area(), a.area()) })
	if i := slices.IndexFunc(l.areas, func(o *area) bool { return slices.Equal(o.boxes, a.boxes) }); i >= 0 {
		a = l.areas[i]
	} else {
		l.areas = append(l.areas, a)
	}
	if zone.Place != "" {
		a.places = append(a.places, zone.Place)
	}
}

func (l *layout) polygon(corners []events.Point) *scenario.Shape {
	if corners == nil {
		return nil
	}
	var scaled scenario.Shape
	for _, corner := range corners {
		scaled.Corners = append(scaled.Corners, events.Point{X: l.table.x + corner.X*l.scale, Y: corner.Y * l.scale})
	}
	return &scaled
}

// addTrays makes room below the map for crowded places, and for those that are not on it, such as a reserve.
func (l *layout) addTrays(occupied, crowded []string) {
	counts := map[string]int{}
	for _, place := range occupied {
		counts[place]++
	}
	for _, place := range slices.Sorted(maps.Keys(counts)) {
		if onMap := place == "table" || l.areaOf(place) != nil; onMap && !slices.Contains(crowded, place) {
			continue
		}
		rows := (counts[place] + inTrayRow - 1) / inTrayRow
		b := box{y: l.height + trayGap, w: width, h: trayHead + float64(rows)*tokenSizes[0] + trayGap}
		a := &area{places: []string{place}, name: place, tray: true, boxes: []box{b}}
		if colon := strings.LastIndex(place, ":"); colon >= 0 {
			a.owner, a.name = place[:colon], shorten(place[:colon], 30)+"'s "+strings.ReplaceAll(place[colon+1:], "-", " ")
		}
		l.areas = append(l.areas, a)
		l.height = b.y + b.h
	}
}

// areaOf returns a place's tray if it has one, and nil for the open table.
func (l *layout) areaOf(place string) *area {
	for _, a := range slices.Backward(l.areas) {
		if slices.Contains(a.places, place) {
			return a
		}
	}
	return nil
}

// areaAt returns the topmost place at a spot, or nil for the open table.
func (l *layout) areaAt(p point) *area {
	for _, a := range slices.Backward(l.areas) {
		if a.places != nil && slices.ContainsFunc(a.boxes, func(b box) bool { return b.holds(p) }) {
			return a
		}
	}
	return nil
}

// placeLabel takes the first spot in or beside an area that no other label, and no smaller area, has.
func (l *layout) placeLabel(a *area) {
	const inset = 2.5
	b, w, h := a.boxes[0], textWidth(a.name, labelSize), labelSize+2.0
	below, above := around(point{b.centre().x, b.y + b.h + h/2}, w, h), around(point{b.centre().x, b.y - h/2}, w, h)
	spots := []box{below, above}
	a.upright = !b.round && w > b.w && w < b.h
	if a.upright {
		w, h = h, w
	}
	switch {
	case b.round && b.w > w+smallestCircle:
		spots = []box{around(point{b.centre().x, b.y + h + inset}, w, h), below, above}
	case !b.round && w <= b.w:
		left, right, top, bottom := b.x+inset, b.x+b.w-w-inset, b.y+inset, b.y+b.h-h-inset
		spots = []box{{x: left, y: top, w: w, h: h}, {x: right, y: top, w: w, h: h}, {x: left, y: bottom, w: w, h: h}, {x: right, y: bottom, w: w, h: h}}
	}
	free := func(spot box) bool {
		if b.polygon != nil && !(b.holds(point{spot.x, spot.y}) && b.holds(point{spot.x + w, spot.y + h})) {
			return false
		}
		return spot.y >= 0 && (a.tray || spot.y+spot.h <= l.table.h) && !slices.ContainsFunc(l.areas, func(o *area) bool {
			return o != a && (o.label.touches(spot) || o.boxes[0].area() <= b.area() && o.boxes[0].touches(spot))
		})
	}
	a.label = spots[max(0, slices.IndexFunc(spots, free))]
	a.label.x = max(0, min(a.label.x, width-w))
}
