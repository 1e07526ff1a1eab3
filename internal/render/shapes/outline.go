package shapes

import "math"

// Outline is a [Rect], a [Circle], a [Polygon], a [Line], a [Curve] or a [Blob].
type Outline interface {
	path(*markup)
	// flatten gives it as straight pieces. One that is closed ends where it began.
	flatten() []Point
}

// Rect is a box from its top left corner, whose corners may be round.
type Rect struct{ X, Y, Width, Height, Round float64 }

// Around is the box about 0,0.
func Around(width, height, round float64) Rect {
	return Rect{-width / 2, -height / 2, width, height, round}
}

// Circle is a centre and a radius.
type Circle struct {
	At     Point
	Radius float64
}

// Polygon is closed and straight.
type Polygon []Point

// Line is open and straight.
type Line []Point

// Curve bends towards a point on its way.
type Curve struct{ From, Towards, To Point }

// Blob is closed and smooth: a polygon with its corners rounded away.
type Blob []Point

func (r Rect) path(m *markup) {
	if r.Round == 0 {
		m.put("M%v %vh%vv%vh%vz", r.X, r.Y, r.Width, r.Height, -r.Width)
		return
	}
	for i, corner := range r.corners() {
		m.put("%c%v %v", "MLLL"[i], corner.From.X, corner.From.Y)
		corner.bend(m)
	}
	m.put("z")
}

func (r Rect) flatten() []Point { return closed(r.corners()) }

func (r Rect) corners() []Curve {
	left, top, right, bottom := r.X, r.Y, r.X+r.Width, r.Y+r.Height
	by := min(r.Round, r.Width/2, r.Height/2)
	return []Curve{
		{Point{left, top + by}, Point{left, top}, Point{left + by, top}},
		{Point{right - by, top}, Point{right, top}, Point{right, top + by}},
		{Point{right, bottom - by}, Point{right, bottom}, Point{right - by, bottom}},
		{Point{left + by, bottom}, Point{left, bottom}, Point{left, bottom - by}},
	}
}

func (c Circle) path(m *markup) {
	radius := math.Round(c.Radius*10) / 10 // so that the two halves meet exactly
	m.put("M%v %va%v %[3]v 0 1 1 %v 0a%[3]v %[3]v 0 1 1 -%[4]v 0z", c.At.X-radius, c.At.Y, radius, 2*radius)
}

func (c Circle) flatten() []Point {
	sides := int(min(12+2*c.Radius, 96))
	points := make([]Point, sides+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		points[i] = Point{c.At.X + c.Radius*cos, c.At.Y + c.Radius*sin}
	}
	return points
}

func (l Line) path(m *markup) {
	for i, p := range l {
		m.put("%c%v %v", "ML"[min(i, 1)], p.X, p.Y)
	}
}

func (l Line) flatten() []Point { return l }

func (p Polygon) path(m *markup) {
	Line(p).path(m)
	m.put("z")
}

func (p Polygon) flatten() []Point { return append(p[:len(p):len(p)], p[0]) }

func (c Curve) path(m *markup) {
	m.put("M%v %v", c.From.X, c.From.Y)
	c.bend(m)
}

func (c Curve) bend(m *markup) { m.put("Q%v %v %v %v", c.Towards.X, c.Towards.Y, c.To.X, c.To.Y) }

func (c Curve) flatten() []Point {
	if c.From == c.To {
		return []Point{c.From}
	}
	const pieces = 10
	points := make([]Point, pieces+1)
	for i := range points {
		share := float64(i) / pieces
		points[i] = c.From.Towards(c.Towards, share).Towards(c.Towards.Towards(c.To, share), share)
	}
	return points
}

func (b Blob) path(m *markup) {
	curves := b.curves()
	curves[0].path(m)
	for _, curve := range curves[1:] {
		curve.bend(m)
	}
	m.put("z")
}

func (b Blob) flatten() []Point { return closed(b.curves()) }

func (b Blob) curves() (curves []Curve) {
	for i, p := range b {
		curves = append(curves, Curve{p.Towards(b[(i+len(b)-1)%len(b)], 0.5), p, p.Towards(b[(i+1)%len(b)], 0.5)})
	}
	return curves
}

func closed(curves []Curve) (points []Point) {
	for _, curve := range curves {
		points = append(points, curve.flatten()...)
	}
	return append(points, points[0])
}

// Towards gives the point that lies a share of the way to another.
func (p Point) Towards(to Point, share float64) Point {
	return Point{p.X + (to.X-p.X)*share, p.Y + (to.Y-p.Y)*share}
}

// Distance measures the way to another point.
func (p Point) Distance(to Point) float64 { return math.Hypot(to.X-p.X, to.Y-p.Y) }

// Turned gives the point turned clockwise about 0,0.
func (p Point) Turned(degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Plus adds another point.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }
