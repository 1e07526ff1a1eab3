// Package terminal writes Skald's answers for people.
package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"skald/internal/render/wording"
)

// Page gathers text for a terminal, or for a pipe.
type Page struct {
	Colour bool
	Width  int // in columns
	// Flags, each with its value, are repeated in hints at the next command.
	Flags [][2]string

	text strings.Builder
}

// style is the parameters of an ANSI escape sequence.
type style string

const (
	plain style = ""
	bold  style = "1"
	faint style = "2"
	alert style = "33"
)

// playerColours leaves out yellow, which is for what needs attention. Players
// are told apart by their letters too.
var playerColours = []style{"36", "35", "32", "34", "31", "96", "95", "92"}

// Take returns what has been written, and empties the page.
func (p *Page) Take() string {
	defer p.text.Reset()
	return p.text.String()
}

func (p *Page) paint(s style, text string) string {
	if !p.Colour || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// Line writes one line as it is.
func (p *Page) Line(text string) { p.text.WriteString(strings.TrimRight(text, " ") + "\n") }

// Say writes prose, wrapped to the page.
func (p *Page) Say(text string) { p.hanging("", text) }

func (p *Page) heading(text string) {
	p.Line("")
	p.Line(p.paint(bold, text))
}

// narrowest is the fewest columns that text is wrapped in.
const narrowest = 16

// hanging wraps text after a lead, under its own first word.
func (p *Page) hanging(lead, text string) {
	indent := ansi.StringWidth(lead)
	for line := range strings.SplitSeq(wrap(text, max(p.Width-indent, narrowest)), "\n") {
		p.Line(lead + line)
		lead = strings.Repeat(" ", indent)
	}
}

// wrap breaks at spaces only: a word of the battle log must stay whole, hyphens and all.
func wrap(text string, width int) string {
	var out strings.Builder
	column := 0
	for word := range strings.FieldsSeq(text) {
		switch wide := ansi.StringWidth(word); {
		case column == 0:
			column = wide
		case column+1+wide > width:
			out.WriteByte('\n')
			column = wide
		default:
			out.WriteByte(' ')
			column += 1 + wide
		}
		out.WriteString(word)
	}
	return out.String()
}

func (p *Page) bullets(heading string, items []string) {
	if len(items) > 0 {
		p.heading(heading)
	}
	for _, item := range items {
		p.hanging("  • ", item)
	}
}

// table lines up rows of cells. layout has a letter for each column: l or r
// for its alignment, or, for the last, w to wrap it. Empty columns take no room,
// and a wrapped one that finds too little goes below its row.
func (p *Page) table(indent, layout string, rows [][]string) {
	widths := make([]int, len(layout))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	for _, row := range rows {
		line, wrapped := indent, ""
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			switch {
			case widths[i] == 0:
			case layout[i] == 'w':
				wrapped = cell
			case layout[i] == 'r':
				line += padding + cell + "  "
			default:
				line += cell + padding + "  "
			}
		}
		if room := p.Width - ansi.StringWidth(line); wrapped != "" && room < min(narrowest, widths[len(widths)-1]) {
			p.Line(line)
			line = indent + "    "
		}
		p.hanging(line, wrapped)
	}
}

func (p *Page) header(cells ...string) []string {
	for i, cell := range cells {
		cells[i] = p.paint(faint, cell)
	}
	return cells
}

// Next hints at commands to type.
func (p *Page) Next(commands ...string) {
	p.Line("")
	lead := "Next: "
	for _, command := range commands {
		for _, flag := range slices.Backward(p.Flags) {
			if rest, ours := strings.CutPrefix(command, "skald "); ours && !strings.Contains(command, " "+flag[0]+" ") {
				command = "skald " + flag[0] + " " + argument(flag[1]) + " " + rest
			}
		}
		p.Line(p.paint(faint, lead) + command)
		lead = "  or: "
	}
}

// Count writes a number with its noun: "1 game", "2 games".
func Count[N int | uint64](n N, noun string) string {
	return wording.Count(n, noun)
}
