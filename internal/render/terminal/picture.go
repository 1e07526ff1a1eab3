package terminal

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"skald/events"
	"skald/internal/rules/scenario"
	"skald/internal/view"
)

const (
	widestPicture  = 72
	tallestPicture = 20
	// A character is about twice as tall as it is wide. Squashing a little more keeps the board on one screen.
	rowsPerColumn = 1.0 / 3

	labelRows = 2

	openTable = -1
	offTable  = -2
)

// junctions is indexed by the lines that meet at a spot: up 1, right 2, down 4, left 8.
var junctions = []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")

// curves stand in for the corners of a circle's outline.
var curves = strings.NewReplacer("┌", "╭", "┐", "╮", "└", "╰", "┘", "╯")

// picture is the map as characters. Each character stands on a corner between
// four squares, and is a line wherever those belong to different zones.
type picture struct {
	table      *view.Map
	cols, rows int     // of squares
	squares    [][]int // the zone of each
	cells      [][]cell
}

type cell struct {
	text  string // empty where the cell before is wider than one
	style style
	zone  int
	free  bool
}

func newPicture(table *view.Map, width int) *picture {
	p := &picture{table: table, cols: max(min(widestPicture, width-2), 24)}
	p.rows = min(tallestPicture, max(8, int(math.Round(float64(p.cols)*rowsPerColumn*table.Depth/table.Width))))
	p.fillSquares()
	p.cells = make([][]cell, p.rows+1)
	for r := range p.cells {
		for c := range p.cols + 1 {
			nw, ne, sw, se := p.square(r-1, c-1), p.square(r-1, c), p.square(r, c-1), p.square(r, c)
			lines := bit(nw != ne, 1) | bit(ne != se, 2) | bit(sw != se, 4) | bit(nw != sw, 8)
			text := string(junctions[lines])
			if slices.ContainsFunc([]int{nw, ne, sw, se}, p.round) {
				text = curves.Replace(text)
			}
			p.cells[r] = append(p.cells[r], cell{text: text, style: faint, zone: se, free: lines == 0})
		}
	}
	return p
}

func (p *picture) round(zone int) bool {
	return zone >= 0 && slices.ContainsFunc(p.table.Zones[zone].Shapes, func(s view.Shape) bool { return s.Round })
}

func bit(set bool, value int) int {
	if set {
		return value
	}
	return 0
}

func (p *picture) square(r, c int) int {
	if r < 0 || c < 0 || r >= p.rows || c >= p.cols {
		return offTable
	}
	return p.squares[r][c]
}

// fillSquares paints large shapes first, so that small ones lie on top.
func (p *picture) fillSquares() {
	for range p.rows {
		p.squares = append(p.squares, slices.Repeat([]int{openTable}, p.cols))
	}
	type zoneShape struct {
		view.Shape
		zone int
	}
	var shapes []zoneShape
	for i, zone := range p.table.Zones {
		for _, shape := range zone.Shapes {
			shapes = append(shapes, zoneShape{shape, i})
		}
	}
	slices.SortStableFunc(shapes, func(a, b zoneShape) int { return cmp.Compare(b.Width*b.Depth, a.Width*a.Depth) })
	for _, s := range shapes {
		// A circle is often a mere spot, so it gets room for its name and a piece.
		leastCols, leastRows := 1, 1
		if s.Round {
			leastCols, leastRows = len(p.table.Zones[s.zone].Name)+2, 3
		}
		left, right := span(s.X, s.Width, p.table.Width, p.cols, leastCols)
		top, bottom := span(s.Y, s.Depth, p.table.Depth, p.rows, leastRows)
		for r, row := range p.squares[top:bottom] {
			in := 0
			if s.Round {
				in = max(0, min(inset(r, bottom-top, right-left), (right-left-leastCols)/2))
			}
			for c := left + in; c < right-in; c++ {
				if s.Corners == nil || scenario.Shape(s.Shape).Holds(p.middleOf(top+r, c)) {
					row[c] = s.zone
				}
			}
		}
	}
}

// middleOf returns the spot on the table that a square stands for.
func (p *picture) middleOf(row, col int) events.Point {
	return events.Point{X: (float64(col) + 0.5) * p.table.Width / float64(p.cols), Y: (float64(row) + 0.5) * p.table.Depth / float64(p.rows)}
}

// inset is how many squares a row of a circle leaves out at each end of its box.
func inset(row, rows, cols int) int {
	fromMiddle := float64(2*row+1)/float64(rows) - 1
	return int(math.Round(float64(cols) / 2 * (1 - math.Sqrt(1-fromMiddle*fromMiddle))))
}

// span turns a stretch of the table into at least so many of the squares along it.
func span(start, length, whole float64, squares, least int) (from, to int) {
	scale := float64(squares) / whole
	from, to = int(math.Round(start*scale)), int(math.Round((start+length)*scale))
	least = min(least, squares)
	if to-from < least {
		from = max(0, min(int(math.Round((start+length/2)*scale-float64(least)/2)), squares-least))
		to = from + least
	}
	return max(0, from), min(squares, to)
}

// room returns how many free cells of a zone begin at a spot.
func (p *picture) room(r, c, zone int) (n int) {
	for row := p.cells[r]; c+n < len(row) && row[c+n].free && row[c+n].zone == zone; {
		n++
	}
	return n
}

// write puts text at a spot, and keeps a space free on each side of it.
func (p *picture) write(r, c int, text string, s style) {
	row, width := p.cells[r], ansi.StringWidth(text)
	for i := c - 1; i <= c+width; i++ {
		row[i].free = false
		if i >= c && i < c+width {
			row[i].text = ""
		}
	}
	row[c].text, row[c].style = text, s
}

// label writes the first of some names that fits on one of a zone's top rows,
// or else the last of them over several rows.
func (p *picture) label(zone int, s style, names ...string) {
	starts := p.stretches(zone)
	for _, name := range names {
		for _, at := range starts[:min(len(starts), labelRows)] {
			if p.room(at.r, at.c, zone) >= ansi.StringWidth(name) {
				p.write(at.r, at.c, name, s)
				return
			}
		}
	}
	rest := names[len(names)-1]
	for _, at := range starts[:min(len(starts), labelRows)] {
		if part := ansi.Truncate(rest, p.room(at.r, at.c, zone), ""); part != "" {
			p.write(at.r, at.c, part, s)
			rest = rest[len(part):]
		}
	}
}

type spot struct{ r, c int }

// stretches finds where a zone's free cells begin on each row that has a few.
func (p *picture) stretches(zone int) (starts []spot) {
	for r, row := range p.cells {
		for c := range row {
			if p.room(r, c, zone) >= 3 {
				starts = append(starts, spot{r, c})
				break
			}
		}
	}
	return starts
}

// put writes a token in a zone, as near as it can to a spot or else to the
// zone's middle. It reports whether there was room.
func (p *picture) put(zone int, at *events.Point, token string, s style) bool {
	wantR, wantC := p.middle(zone)
	if at != nil {
		wantR, wantC = at.Y/p.table.Depth*float64(p.rows), at.X/p.table.Width*float64(p.cols)
	}
	width, nearest, bestR, bestC := ansi.StringWidth(token), math.Inf(1), 0, 0
	for r, row := range p.cells {
		for c := range row {
			distance := math.Hypot((float64(r)-wantR)/rowsPerColumn, float64(c)+float64(width)/2-wantC)
			if distance < nearest && p.room(r, c, zone) >= width {
				nearest, bestR, bestC = distance, r, c
			}
		}
	}
	if math.IsInf(nearest, 1) {
		return false
	}
	p.write(bestR, bestC, token, s)
	return true
}

func (p *picture) middle(zone int) (r, c float64) {
	count := 0.0
	for i, row := range p.squares {
		for j, square := range row {
			if square == zone {
				r, c, count = r+float64(i)+0.5, c+float64(j)+0.5, count+1
			}
		}
	}
	return r / max(count, 1), c / max(count, 1)
}

func (p *picture) writeTo(page *Page) {
	for _, row := range p.cells {
		var line, run strings.Builder
		for i, c := range row {
			run.WriteString(c.text)
			if i+1 == len(row) || row[i+1].style != c.style {
				line.WriteString(page.paint(c.style, run.String()))
				run.Reset()
			}
		}
		page.Line(line.String())
	}
}
