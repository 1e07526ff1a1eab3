// Package svg draws boards and charts. A picture needs nothing beside itself:
// its colours are attributes, so it can be saved as a file or put in a page that
// forbids inline styles, and a style sheet can still recolour it by its classes.
package svg

import (
	"fmt"
	"html"
	"math"
	"strings"
)

const (
	// width is that of every picture, in units that are about a phone's pixels.
	width = 400

	ink   = "#2b2622"
	paper = "#fffdf8"
	felt  = "#ece5d3"
	gold  = "#e0a526"
)

// canvas is SVG being written.
type canvas struct{ strings.Builder }

// put writes markup. Every string among the values is escaped, and every float rounded.
func (c *canvas) put(markup string, values ...any) {
	for i, value := range values {
		switch v := value.(type) {
		case string:
			values[i] = html.EscapeString(v)
		case float64:
			values[i] = math.Round(v*100) / 100
		}
	}
	fmt.Fprintf(&c.Builder, markup, values...)
}

func (c *canvas) open(class, role, label string, height float64) {
	c.put(`<svg xmlns="http://www.w3.org/2000/svg" class="%v" viewBox="0 0 %v %v" role="%v" aria-label="%v" color="%v" font-family="system-ui, sans-serif">`,
		class, width, height, role, label, ink)
}

func (c *canvas) close() string { return c.String() + "</svg>" }

// textWidth is a generous guess, since the font is the reader's.
func textWidth(text string, size float64) float64 { return float64(len([]rune(text))) * size * 0.56 }

func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:max(most-1, 0)]) + "…"
	}
	return text
}
