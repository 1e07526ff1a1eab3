package svg

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Chart is how some players' points went over time.
type Chart struct {
	Title string
	// Ticks has a label for each moment; an empty one is left out.
	Ticks  []string
	Series []Series
	// Steps holds each value until the next, as a score does. Otherwise they are joined by slopes.
	Steps bool
	// Cursor, counted from 1, is a moment to point at.
	Cursor int
}

// Series is one player's value at each moment.
type Series struct {
	Name   string
	Seat   int
	Values []int
}

const (
	chartHeight = 170
	nameHeight  = 13
)

var plot = box{x: 32, y: 10, w: 278, h: 138}

// Draw draws a chart. Each line ends in its player's shape and name.
func (ch Chart) Draw() string {
	least, most, step := ch.scale()
	x := func(i int) float64 { return plot.x + plot.w*float64(i)/float64(max(len(ch.Ticks)-1, 1)) }
	y := func(v int) float64 { return plot.y + plot.h*float64(most-v)/float64(most-least) }

	var c canvas
	c.open("chart", "img", ch.summary(), chartHeight)
	c.put(`<g font-size="10" fill="currentColor">`)
	for v := least; v <= most; v += step {
		c.put(`<path d="M%v %vh%v" stroke="currentColor" stroke-opacity=".15"/><text x="%v" y="%v" text-anchor="end" opacity=".75">%v</text>`,
			plot.x, y(v), plot.w, plot.x-6, y(v)+3, v)
	}
	edge := math.Inf(-1)
	for i, tick := range ch.Ticks {
		if half := textWidth(tick, 10) / 2; tick != "" && x(i)-half > edge {
			c.put(`<text x="%v" y="%v" text-anchor="middle" opacity=".75">%v</text>`, x(i), chartHeight-6, tick)
			edge = x(i) + half + 4
		}
	}
	if ch.Cursor > 0 {
		c.put(`<path class="cursor" d="M%v %vv%v" stroke="%v" stroke-width="2.5"/>`, x(ch.Cursor-1), plot.y-4, plot.h+8, gold)
	}
	series := slices.DeleteFunc(slices.Clone(ch.Series), func(s Series) bool { return len(s.Values) == 0 })
	slices.SortStableFunc(series, func(a, b Series) int { return b.last() - a.last() })
	nameY := math.Inf(-1)
	for rank, s := range series {
		// Lines are set a hair apart, so that players who are level can all be seen.
		apart := (float64(rank) - float64(len(series)-1)/2) * 1.2
		c.put(`<path class="series" fill="none" stroke="%v" stroke-width="2.2" stroke-linejoin="round" d="M%v %v`,
			emblemOf(s.Seat).colour, x(0), y(s.Values[0])+apart)
		for i, v := range s.Values {
			if !ch.Steps {
				c.put(`L%v %v`, x(i), y(v)+apart)
			} else if i == len(s.Values)-1 || i > 0 && v != s.Values[i-1] {
				c.put(`H%vV%v`, x(i), y(v)+apart)
			}
		}
		nameY = min(max(y(s.last()), nameY+nameHeight), plot.y+plot.h-float64(len(series)-1-rank)*nameHeight)
		c.put(`"/><g transform="translate(%v %v) scale(.5)">`, plot.x+plot.w+9, nameY)
		c.token(Token{Seat: s.Seat})
		c.put(`</g><text x="%v" y="%v" font-size="11" font-weight="600">%v</text>`, plot.x+plot.w+18, nameY+4, shorten(s.Name, 11))
	}
	c.put(`</g>`)
	return c.close()
}

func (s Series) last() int { return s.Values[len(s.Values)-1] }

// scale finds round bounds for the values, and a step of 1, 2 or 5 and noughts that gives a few rules.
func (ch Chart) scale() (least, most, step int) {
	most = 1
	for _, s := range ch.Series {
		for _, v := range s.Values {
			least, most = min(least, v), max(most, v)
		}
	}
	for ten := 1; ; ten *= 10 {
		for _, step = range []int{ten, 2 * ten, 5 * ten} {
			if most-least <= 5*step {
				return (least - step + 1) / step * step, (most + step - 1) / step * step, step
			}
		}
	}
}

func (ch Chart) summary() string {
	var ends []string
	for _, s := range ch.Series {
		if len(s.Values) > 0 {
			ends = append(ends, fmt.Sprintf("%s ends on %d", s.Name, s.last()))
		}
	}
	return ch.Title + ": " + strings.Join(ends, ", ")
}
