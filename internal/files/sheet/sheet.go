// Package sheet reads tables from CSV, TSV and xlsx as people save them, and
// writes them as CSV, xlsx and Markdown.
package sheet

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/fault"
	"skald/internal/files"
)

// MaxRows is the limit on the rows of a table.
const MaxRows = 50_000

// Options settle what a sheet leaves open. All may be empty.
type Options struct {
	Tab     string   // the worksheet of a workbook
	Columns []string // each FIELD=HEADER, FIELD=LETTER or FIELD=none
	Decimal string   // "point" or "comma"
	Dates   string   // "dmy" or "mdy"
}

// Table is the rows below a sheet's header that hold anything.
type Table struct {
	Title    string // the first thing above the header, if any
	Rows     []Row
	Warnings []string

	file    files.File
	options Options
	grid    *grid
	columns map[string]int // by field
}

// Row is a row of a table.
type Row struct {
	Line  int // in a workbook, the row's number
	cells []cell
	table *Table
}

// cell is what a cell shows and, since a workbook formats its numbers and dates, what it holds.
type cell struct {
	shown, held string
	merged      bool // with the one above
}

// grid is a worksheet, or text split at its separator.
type grid struct {
	tab       string
	separator rune // 0 in a workbook
	from1904  bool // a workbook's dates count from 1904
	rows      []Row
	broken    error // why the rows end early
	unended   bool  // the text has no last line end
}

// Read finds the table that has the fields, wherever its header stands.
func Read(file files.File, fields []Field, options Options) (*Table, error) {
	fields, err := options.apply(fields)
	if err != nil {
		return nil, err
	}
	grids, err := gridsOf(file, options.Tab, fields)
	if err != nil {
		return nil, err
	}
	headers := make([]header, len(grids))
	for i, g := range grids {
		headers[i] = findHeader(g, fields)
	}
	best := slices.MaxFunc(headers, header.compare)
	t := &Table{file: file, options: options, grid: best.grid}
	if best.grid.broken != nil && best.named == 0 {
		return nil, best.grid.broken
	}
	if err := t.takeColumns(best, fields); err != nil {
		return nil, err
	}
	for _, other := range headers {
		if other.complete && other.grid.tab != best.grid.tab {
			t.Warn(0, "Only the worksheet %s was read. For %s, name it with --sheet.", fault.Quote(best.grid.tab), fault.Quote(other.grid.tab))
		}
	}
	return t, t.takeRows(best.row)
}

func gridsOf(file files.File, tab string, fields []Field) ([]*grid, error) {
	if file.Zipped() {
		return readWorkbook(file, tab)
	}
	g, err := readDelimited(file, fields)
	return []*grid{g}, err
}

func (t *Table) takeRows(headerRow int) error {
	g := t.grid
	if g.broken != nil {
		return g.broken
	}
	if first := g.rows[0].filled(); headerRow > 0 && len(first) == 1 && !strings.HasPrefix(first[0], "sep=") {
		t.Title = first[0]
	}
	header, rows := g.rows[headerRow], g.rows[headerRow+1:]
	for i, row := range rows {
		row.table = t
		switch width := len(header.cells); {
		case slices.Equal(row.filled(), header.filled()): // as where tables are pasted together
			continue
		case row.onlyMerged():
			continue
		case i == 0 && row.namesUnits():
			t.Warn(row.Line, "skipped, since it only gives the columns' units.")
			continue
		case g.separator == 0:
		case len(row.cells) > width && Row{cells: row.cells[width:]}.filled() != nil:
			return row.Refuse(fault.New(fault.Malformed, "the row has more cells than the header").
				Try("Put quotes round a cell that holds a %q, or give every column a heading.", g.separator))
		case g.unended && i > 0 && i == len(rows)-1 && len(row.cells) < len(rows[i-1].cells) && len(row.filled()) > 1:
			return row.Refuse(fault.New(fault.Malformed, "the file ends in the middle of a row").
				Try("If it is not cut off, end its last line."))
		}
		t.Rows = append(t.Rows, row)
		if len(t.Rows) > MaxRows {
			return row.Refuse(errTooManyRows())
		}
	}
	return nil
}

func errTooManyRows() error {
	return fault.New(fault.TooLarge, "the sheet has more than %d rows", MaxRows).Try("Split it into several files.")
}

func errTooManyCells() error {
	return fault.New(fault.TooLarge, "the file has more than %d cells", maxCells).
		Try("If it is the right file, copy the table into one of its own.")
}

// Has reports whether the table has a column for a field.
func (t *Table) Has(field string) bool {
	_, has := t.columns[field]
	return has
}

// Warn adds a warning about a line or, with 0, about the whole table.
func (t *Table) Warn(line int, format string, args ...any) {
	warning := fmt.Sprintf(format, args...)
	if line > 0 {
		warning = fmt.Sprintf("%s:%d: %s", t.file.Name, line, warning)
	}
	t.Warnings = append(t.Warnings, warning)
}

// Text returns what a field's cell shows, or "" where there is none.
func (r Row) Text(field string) string { return r.cell(field).shown }

func (r Row) cell(field string) cell {
	if column, has := r.table.columns[field]; has && column < len(r.cells) {
		return r.cells[column]
	}
	return cell{}
}

// IsTotal reports whether the row begins with a word such as "Total".
func (r Row) IsTotal() bool {
	return slices.Contains([]string{"total", "totals", "grandtotal", "totalpoints", "totalcost", "armytotal", "sum"}, Key(r.filled()[0]))
}

// Refuse places a refusal at the row.
func (r Row) Refuse(err error) error { return r.table.file.Refuse(r.Line, err) }

func (r Row) filled() (texts []string) {
	for _, c := range r.cells {
		if c.shown != "" {
			texts = append(texts, c.shown)
		}
	}
	return texts
}

const (
	// maxColumns is how many columns are looked at.
	maxColumns = 200
	// maxCells bounds the time and memory that a grid takes.
	maxCells = 2_000_000
)

// add keeps a row that holds anything, and reports whether there is room for more.
func (g *grid) add(file files.File, line int, shown, held []string) bool {
	row := Row{Line: line, cells: make([]cell, min(len(shown), maxColumns))}
	for i := range row.cells {
		row.cells[i].shown = tidy(shown[i])
		if i < len(held) {
			row.cells[i].held = tidy(held[i])
		}
	}
	// A table that was copied from a chat brings its code fence along.
	if filled := row.filled(); filled != nil && (len(filled) > 1 || !strings.HasPrefix(filled[0], "```")) {
		g.rows = append(g.rows, row)
	}
	if len(g.rows) > MaxRows+headerWithin {
		g.broken = file.Refuse(line, errTooManyRows())
	}
	return g.broken == nil
}

// tidy makes one line of a cell, without the spaces round it or what kept it from being a formula.
func tidy(text string) string {
	text = strings.Trim(text, " \t\n\r\u00a0\u202f\u200b\ufeff")
	if strings.ContainsAny(text, "\t\n\r\u00a0\u202f") {
		text = strings.Join(strings.Fields(text), " ")
	}
	if looksLikeFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
