package shapes

import (
	"cmp"
	"fmt"
	"html"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// SVG writes the drawing with attributes alone, so that it can be a file, or stand in a page that forbids inline styles.
func (d Drawing) SVG() string {
	var m markup
	m.put(`<svg xmlns="http://www.w3.org/2000/svg" class="%v" viewBox="0 0 %v %v" role="img" aria-label="%v"`,
		d.Class, d.Width, d.Height, d.Label)
	m.put(` font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">`)
	for _, item := range d.Items {
		item.write(&m)
	}
	return m.String() + "</svg>"
}

type markup struct{ strings.Builder }

// put escapes every string among the values, and rounds every float.
func (m *markup) put(format string, values ...any) {
	for i, value := range values {
		switch v := value.(type) {
		case string:
			values[i] = html.EscapeString(v)
		case float64:
			values[i] = strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64)
		}
	}
	fmt.Fprintf(&m.Builder, format, values...)
}

// colour writes the opacity by itself, since not every editor reads it as part of a colour.
func (m *markup) colour(name string, c Colour) {
	m.put(` %v="%v"`, name, cmp.Or(string(c[:min(len(c), len("#rrggbb"))]), "none"))
	if opacity := c.NRGBA().A; c != "" && opacity < math.MaxUint8 {
		m.put(` %v-opacity="%v"`, name, share(float64(opacity)/math.MaxUint8))
	}
}

func share(of float64) string { return strconv.FormatFloat(of, 'f', 2, 64) }

func (s Shape) write(m *markup) {
	m.put(`<path d="`)
	for _, outline := range s.Outlines {
		outline.path(m)
	}
	m.put(`"`)
	m.colour("fill", s.Fill)
	if s.Stroke != "" {
		m.colour("stroke", s.Stroke)
		m.put(` stroke-width="%v"`, s.Width)
	}
	if s.Dash > 0 {
		m.put(` stroke-dasharray="%v"`, s.Dash)
	}
	m.put(`/>`)
}

func (t Text) write(m *markup) {
	m.put(`<text x="%v" y="%v" font-size="%v" text-anchor="%v"`, t.At.X, t.At.Y, t.Size, []string{"middle", "start", "end"}[t.Align])
	m.colour("fill", t.Fill)
	if t.Halo != "" {
		m.colour("stroke", t.Halo)
		m.put(` stroke-width="%v" paint-order="stroke"`, t.Size*haloWidth)
	}
	if t.Bold {
		m.put(` font-weight="600"`)
	}
	m.put(`>%v</text>`, t.Text)
}

func (g Group) write(m *markup) {
	if g.Link != "" {
		m.put(`<a href="%v" tabindex="-1">`, g.Link)
		defer m.put(`</a>`)
	}
	m.put(`<g transform="translate(%v %v) rotate(%v)"`, g.At.X, g.At.Y, g.Turn)
	if g.Class != "" {
		m.put(` class="%v"`, g.Class)
	}
	if g.Fade > 0 {
		m.put(` opacity="%v"`, share(1-g.Fade))
	}
	for _, name := range slices.Sorted(maps.Keys(g.Data)) {
		m.put(` data-%v="%v"`, name, g.Data[name])
	}
	m.put(`>`)
	if g.Title != "" {
		m.put(`<title>%v</title>`, g.Title)
	}
	for _, item := range g.Items {
		item.write(m)
	}
	m.put(`</g>`)
}
