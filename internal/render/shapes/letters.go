package shapes

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	haloWidth = 0.3 // of a text's size
	// em is the size at which letters are loaded, before they are scaled.
	em = 1024
)

// A bitmap is lettered in the Go fonts, which cover Latin, Greek and Cyrillic. They are compiled in, so reading them cannot fail.
var typefaces = sync.OnceValue(func() map[bool]*sfnt.Font {
	regular, _ := sfnt.Parse(goregular.TTF)
	bold, _ := sfnt.Parse(gobold.TTF)
	return map[bool]*sfnt.Font{false: regular, true: bold}
})

// Width measures the text as a bitmap has it. In SVG the font is the reader's, so leave room.
func (t Text) Width() (width float64) {
	typeface := typefaces()[t.Bold]
	var buffer sfnt.Buffer
	for _, letter := range t.Text {
		glyph, _ := typeface.GlyphIndex(&buffer, letter)
		advance, _ := typeface.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		width += float64(advance) * t.Size / em
	}
	return width
}

func (t Text) paint(b brush) {
	typeface := typefaces()[t.Bold]
	pen := Point{t.At.X - t.Width()*[]float64{Centre: 0.5, Left: 0, Right: 1}[t.Align], t.At.Y}
	place := func(p fixed.Point26_6) Point {
		return pen.Plus(Point{float64(p.X) * t.Size / em, float64(p.Y) * t.Size / em})
	}
	var buffer sfnt.Buffer
	var contours [][]Point
	for _, letter := range t.Text {
		glyph, _ := typeface.GlyphIndex(&buffer, letter)
		segments, _ := typeface.LoadGlyph(&buffer, glyph, em, nil)
		for _, segment := range segments {
			contours = traced(contours, segment.Op, place(segment.Args[0]), place(segment.Args[1]))
		}
		advance, _ := typeface.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		pen.X += float64(advance) * t.Size / em
	}
	if t.Halo != "" {
		b.fill(t.Halo, widened(contours, t.Size*haloWidth))
	}
	b.fill(t.Fill, contours)
}

// traced adds a segment of a TrueType letter, whose curves are so short that two straight pieces do for each.
func traced(contours [][]Point, op sfnt.SegmentOp, first, second Point) [][]Point {
	if op == sfnt.SegmentOpMoveTo {
		return append(contours, []Point{first})
	}
	last := &contours[len(contours)-1]
	if op == sfnt.SegmentOpLineTo {
		*last = append(*last, first)
	} else {
		from := (*last)[len(*last)-1]
		*last = append(*last, from.Towards(second, 0.5).Towards(first, 0.5), second)
	}
	return contours
}
