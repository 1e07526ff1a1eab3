package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"skald/internal/fault"
	"skald/internal/files"
)

const separators = ",;\t"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readDelimited(file files.File, fields []Field) (*grid, error) {
	content, err := file.Text()
	if err != nil {
		return nil, err
	}
	content = lineEnds.Replace(content)
	cells := 0
	for _, end := range separators + "\n" {
		cells += strings.Count(content, string(end))
	}
	if cells > maxCells {
		return nil, file.Refuse(0, errTooManyCells())
	}
	lines := strings.Split(content, "\n")
	g := &grid{separator: separatorOf(lines, fields), unended: lines[len(lines)-1] != ""}
	g.split(file, content, lines)
	return g, nil
}

// separatorOf returns the one that brings out the most known headings in one of the first lines, or else the most cells.
func separatorOf(lines []string, fields []Field) rune {
	known := map[string]bool{}
	for _, field := range fields {
		for _, heading := range field.headings() {
			known[headingKey(heading)] = true
		}
	}
	best, most, searched := ',', []int{0, 0}, 0
	for _, line := range lines {
		if strings.Trim(line, separators+` "`) == "" {
			continue
		}
		for _, separator := range separators {
			cells := strings.SplitN(line, string(separator), maxColumns)
			width := len(cells)
			headings := len(slices.DeleteFunc(cells, func(c string) bool { return !known[headingKey(strings.Trim(c, ` "`))] }))
			if found := []int{headings, width}; slices.Compare(found, most) > 0 {
				best, most = separator, found
			}
		}
		searched++
		if searched == headerWithin {
			break
		}
	}
	return best
}

func (g *grid) reader(text string) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = g.separator, -1, g.separator != '\t'
	return r
}

func (g *grid) split(file files.File, content string, lines []string) {
	for r := g.reader(content); ; {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		var line int
		if failure, failed := errors.AsType[*csv.ParseError](err); !failed {
			line, _ = r.FieldPos(0)
		} else if line = failure.StartLine; errors.Is(err, csv.ErrBareQuote) && failure.Line == line {
			// A typed Amber "the Red" is fine. Only this line is read loosely, lest an open quote swallow the rest.
			loose := g.reader(lines[line-1])
			loose.LazyQuotes = true
			record, err = loose.Read()
		}
		if err != nil {
			g.broken = file.Refuse(line, fault.New(fault.Malformed, "a cell begins with a quote and does not end with one").
				Try("If the file is not cut off, close the quote; a quote within quotes is written twice."))
			return
		}
		if !g.add(file, line, record, record) {
			return
		}
	}
}
