package scenario

import (
	"math"
	"slices"

	"skald/events"
)

// Shape is a box, or the circle or polygon that fits in it.
type Shape struct {
	X, Y, Width, Depth float64
	Round              bool
	Corners            []events.Point
}

func (a Area) shapes() (shapes []Shape) {
	boxes := a.Boxes
	if a.Box != nil {
		boxes = append(slices.Clip(boxes), *a.Box)
	}
	for _, b := range boxes {
		shapes = append(shapes, Shape{X: b[0], Y: b[1], Width: b[2], Depth: b[3]})
	}
	if a.At != nil {
		r := a.Radius
		shapes = append(shapes, Shape{X: a.At[0] - r, Y: a.At[1] - r, Width: 2 * r, Depth: 2 * r, Round: true})
	}
	if len(a.Polygon) > 0 {
		shapes = append(shapes, polygon(a.Polygon))
	}
	return shapes
}

func polygon(corners [][2]float64) (s Shape) {
	var xs, ys []float64
	for _, corner := range corners {
		s.Corners = append(s.Corners, events.Point{X: corner[0], Y: corner[1]})
		xs = append(xs, corner[0])
		ys = append(ys, corner[1])
	}
	s.X, s.Y = slices.Min(xs), slices.Min(ys)
	s.Width, s.Depth = slices.Max(xs)-s.X, slices.Max(ys)-s.Y
	return s
}

// Holds reports whether a spot is in the shape, or on its edge.
func (s Shape) Holds(p events.Point) bool {
	switch {
	case s.Round:
		return math.Hypot(p.X-s.X-s.Width/2, p.Y-s.Y-s.Depth/2) <= s.Width/2
	case s.Corners != nil:
		return s.surrounds(p)
	}
	return s.X <= p.X && p.X <= s.X+s.Width && s.Y <= p.Y && p.Y <= s.Y+s.Depth
}

// surrounds counts the edges that lie to the right of a spot: for one inside, they are odd.
func (s Shape) surrounds(p events.Point) (inside bool) {
	const hair = 1e-9
	for i, a := range s.Corners {
		b := s.Corners[(i+1)%len(s.Corners)]
		if distance(a, p)+distance(p, b)-distance(a, b) < hair {
			return true
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

func distance(a, b events.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// size tells the smaller of two shapes. A circle counts as its box.
func (s Shape) size() float64 {
	if s.Corners == nil {
		return s.Width * s.Depth
	}
	twice := 0.0
	for i, a := range s.Corners {
		b := s.Corners[(i+1)%len(s.Corners)]
		twice += a.X*b.Y - b.X*a.Y
	}
	return math.Abs(twice) / 2
}
