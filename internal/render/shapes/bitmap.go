package shapes

import (
	"encoding/hex"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/vector"
)

// Image paints the drawing on white, so many pixels wide.
func (d Drawing) Image(width int) *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, width, int(math.Round(d.Height*float64(width)/d.Width))))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	d.PaintOn(sheet)
	return sheet
}

// PaintOn paints the drawing over what a sheet has, at the scale that fills its width.
func (d Drawing) PaintOn(sheet *image.RGBA) {
	b := brush{sheet: sheet, rasterizer: new(vector.Rasterizer), scale: float64(sheet.Rect.Dx()) / d.Width, opacity: 1}
	Group{Items: d.Items}.paint(b)
}

// NRGBA reads the colour.
func (c Colour) NRGBA() color.NRGBA {
	parts, _ := hex.DecodeString(strings.TrimPrefix(string(c), "#") + "ff")
	if len(parts) < 4 {
		return color.NRGBA{}
	}
	return color.NRGBA{parts[0], parts[1], parts[2], parts[3]}
}

// brush paints inside a group.
type brush struct {
	sheet                *image.RGBA
	rasterizer           *vector.Rasterizer
	origin               Point
	turn, scale, opacity float64
}

func (g Group) paint(b brush) {
	b.origin = b.origin.Plus(g.At.Turned(b.turn))
	b.turn += g.Turn
	b.opacity *= 1 - g.Fade
	for _, item := range g.Items {
		item.paint(b)
	}
}

func (s Shape) paint(b brush) {
	var lines [][]Point
	for _, outline := range s.Outlines {
		lines = append(lines, outline.flatten())
	}
	b.fill(s.Fill, lines)
	if s.Stroke != "" {
		b.fill(s.Stroke, widened(dashed(lines, s.Dash), s.Width))
	}
}

// fill paints polygons through a mask that is no larger than they are.
func (b brush) fill(c Colour, polygons [][]Point) {
	if c == "" {
		return
	}
	sin, cos := math.Sincos(b.turn * math.Pi / 180)
	place := func(p Point) (x, y float64) {
		return (b.origin.X + p.X*cos - p.Y*sin) * b.scale, (b.origin.Y + p.X*sin + p.Y*cos) * b.scale
	}
	var box image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			x, y := place(p)
			box = box.Union(image.Rect(int(x)-1, int(y)-1, int(x)+2, int(y)+2))
		}
	}
	box = box.Intersect(b.sheet.Rect)
	if box.Empty() {
		return
	}
	b.rasterizer.Reset(box.Dx(), box.Dy())
	for _, polygon := range polygons {
		to := b.rasterizer.MoveTo
		for _, p := range polygon {
			x, y := place(p)
			to(float32(x)-float32(box.Min.X), float32(y)-float32(box.Min.Y))
			to = b.rasterizer.LineTo
		}
		b.rasterizer.ClosePath()
	}
	paint := c.NRGBA()
	paint.A = uint8(float64(paint.A) * b.opacity)
	b.rasterizer.Draw(b.sheet, box, image.NewUniform(paint), image.Point{})
}

// widened covers lines with a box for each piece and a disc at each joint. All run clockwise, so overlaps leave no hole.
func widened(lines [][]Point, width float64) (polygons [][]Point) {
	for _, line := range lines {
		for i, to := range line {
			polygons = append(polygons, Circle{to, width / 2}.flatten())
			if from := line[max(i-1, 0)]; from != to {
				share := width / 2 / from.Distance(to)
				left := Point{(to.Y - from.Y) * share, (from.X - to.X) * share}
				right := Point{-left.X, -left.Y}
				polygons = append(polygons, []Point{from.Plus(left), to.Plus(left), to.Plus(right), from.Plus(right)})
			}
		}
	}
	return polygons
}

func dashed(lines [][]Point, dash float64) (dashes [][]Point) {
	if dash <= 0 {
		return lines
	}
	for _, line := range lines {
		inked, left := true, dash
		for i := 1; i < len(line); i++ {
			for from, to := line[i-1], line[i]; from != to; {
				next, length := to, from.Distance(to)
				if length > left {
					next = from.Towards(to, left/length)
				}
				if inked {
					dashes = append(dashes, []Point{from, next})
				}
				from, left = next, left-length
				if left <= 0 {
					inked, left = !inked, dash
				}
			}
		}
	}
	return dashes
}
