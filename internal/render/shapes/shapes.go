// Package shapes describes a drawing once, and gives it as SVG or as a bitmap.
package shapes

// Drawing is items on a sheet, the first lowest. X runs right and Y down.
type Drawing struct {
	Width, Height float64
	Label         string // what it shows, for a screen reader
	Class         string
	Items         []Item
}

// Item is a [Shape], a [Text] or a [Group].
type Item interface {
	write(*markup)
	paint(brush)
}

// Point is a spot on the sheet, or in a group.
type Point struct{ X, Y float64 }

// Colour is "#rrggbb" or "#rrggbbaa". The empty one paints nothing.
type Colour string

// Shape is outlines that are filled and stroked together. Its lines have round ends and corners.
type Shape struct {
	Outlines     []Outline
	Fill, Stroke Colour
	Width        float64 // of the stroke
	Dash         float64 // the length of a dash, and of the gap after it; 0 for a whole line
}

// Filled is a shape with no stroke.
func Filled(fill Colour, outlines ...Outline) Shape { return Shape{Outlines: outlines, Fill: fill} }

// Stroked is a shape with no fill.
func Stroked(stroke Colour, width float64, outlines ...Outline) Shape {
	return Shape{Outlines: outlines, Stroke: stroke, Width: width}
}

// Edged returns the shape with a stroke.
func (s Shape) Edged(stroke Colour, width float64) Shape {
	s.Stroke, s.Width = stroke, width
	return s
}

// Dashed returns the shape with a broken stroke.
func (s Shape) Dashed(dash float64) Shape {
	s.Dash = dash
	return s
}

// Text is one line. At lies on its baseline.
type Text struct {
	Text       string
	At         Point
	Size       float64
	Align      Align
	Bold       bool
	Fill, Halo Colour
}

// Align says which part of a text is at its point.
type Align int

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Group is items that are moved, turned and faded together.
type Group struct {
	At    Point
	Turn  float64 // degrees clockwise
	Fade  float64 // from 0 to 1, which is unseen
	Items []Item

	// These are for the SVG alone.
	Class, Title string
	Link         string            // where a tap on it leads
	Data         map[string]string // its data- attributes
}
