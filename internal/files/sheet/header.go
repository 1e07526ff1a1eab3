package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

// headerWithin is how many filled rows are searched for the header.
const headerWithin = 50

// Field is a column that a reader wants.
type Field struct {
	Name      string
	Spellings []string // other headings for it, the likeliest first
	Required  bool

	chosen  string // the heading or letter that the user gave
	ignored bool
}

func (f Field) headings() []string {
	if f.chosen != "" {
		return []string{f.chosen}
	}
	return append([]string{f.Name}, f.Spellings...)
}

// Key is equal for two words that differ only in letter case, spaces and punctuation.
func Key(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, names.Key(word))
}

// apply checks the options, and gives the fields the columns that were chosen for them.
func (o Options) apply(fields []Field) ([]Field, error) {
	switch {
	case !slices.Contains([]string{"", dayFirst, monthFirst}, o.Dates):
		return nil, fault.New(fault.Usage, "%s is no order of dates", fault.Quote(o.Dates)).
			TryCommand("Write --dates dmy or --dates mdy.")
	case o.Decimal != "" && decimalMarks[o.Decimal] == "":
		return nil, fault.New(fault.Usage, "%s is no decimal mark", fault.Quote(o.Decimal)).
			TryCommand("Write --decimal point or --decimal comma.")
	}
	fields = slices.Clone(fields)
	known := make([]string, len(fields))
	for i, field := range fields {
		known[i] = field.Name
	}
	for _, choice := range o.Columns {
		name, heading, _ := strings.Cut(choice, "=")
		i := slices.Index(known, Key(name))
		heading = strings.TrimSpace(heading)
		switch {
		case heading == "":
			return nil, fault.New(fault.Usage, "%s names no column", fault.Quote(choice)).
				TryCommand("Write --column FIELD=HEADER.").
				TryOnPage("Write each as FIELD=HEADER.")
		case i < 0:
			return nil, fault.New(fault.Usage, "no field is called %s", fault.Quote(name)).Nearest(name, known)
		}
		if Key(heading) == "none" && !fields[i].Required {
			fields[i].ignored = true
		} else {
			fields[i].chosen, fields[i].Required = heading, true
		}
	}
	return slices.DeleteFunc(fields, func(f Field) bool { return f.ignored }), nil
}

// header is a row, read as a table's header.
type header struct {
	grid     *grid
	row      int
	columns  map[string][]int // that could be each field's, the likeliest first
	named    int              // how many fields it has a heading for
	complete bool
}

func (h header) compare(other header) int {
	if h.complete != other.complete {
		if h.complete {
			return 1
		}
		return -1
	}
	// Of two worksheets that would both do, the first is meant.
	if h.complete && h.grid.tab != other.grid.tab {
		return 0
	}
	return cmp.Or(h.named-other.named, h.width()-other.width())
}

// width tells a header from a title where no heading is known.
func (h header) width() int {
	if h.named > 0 || len(h.grid.rows) == 0 {
		return 0
	}
	return len(h.grid.rows[h.row].filled())
}

func findHeader(g *grid, fields []Field) header {
	best := header{grid: g}
	for row := range min(len(g.rows), headerWithin) {
		if h := readHeader(g, row, fields); h.compare(best) > 0 {
			best = h
		}
	}
	return best
}

func readHeader(g *grid, row int, fields []Field) header {
	h := header{grid: g, row: row, columns: map[string][]int{}, complete: true}
	byHeading := map[string][]int{}
	for column, c := range g.rows[row].cells {
		key := headingKey(c.shown)
		byHeading[key] = append(byHeading[key], column)
	}
	for _, field := range fields {
		for _, heading := range field.headings() {
			h.columns[field.Name] = append(h.columns[field.Name], byHeading[headingKey(heading)]...)
		}
		if h.columns[field.Name] != nil {
			h.named++
		} else if letter := strings.ToUpper(field.chosen); len(letter) == 1 && letter >= "A" && letter <= "Z" {
			h.columns[field.Name] = []int{int(letter[0] - 'A')}
		} else if field.Required {
			h.complete = false
		}
	}
	return h
}

// headingKey keeps a heading such as "#", which is all punctuation.
func headingKey(heading string) string { return cmp.Or(Key(heading), heading) }

func (t *Table) takeColumns(h header, fields []Field) error {
	if len(h.grid.rows) == 0 {
		return t.file.Refuse(1, fault.New(fault.Malformed, "the sheet is empty").Try("Is it the right file?"))
	}
	row := h.grid.rows[h.row]
	t.columns = map[string]int{}
	for _, field := range fields {
		columns := h.columns[field.Name]
		if field.chosen == "" {
			columns = slices.DeleteFunc(columns, func(column int) bool {
				return slices.ContainsFunc(fields, func(f Field) bool { return f.chosen != "" && slices.Contains(h.columns[f.Name], column) })
			})
		}
		if len(columns) == 0 {
			if field.Required {
				return t.file.Refuse(row.Line, errNoColumn(field, row))
			}
			continue
		}
		t.columns[field.Name] = columns[0]
		if len(columns) == 1 {
			continue
		}
		first, second := row.cells[columns[0]].shown, row.cells[columns[1]].shown
		if headingKey(first) == headingKey(second) {
			return t.file.Refuse(row.Line, fault.New(fault.Ambiguous, "two columns are headed %s", fault.Quote(first)).
				TryCommand("Rename one, or say which by its letter: --column %s=B, say.", field.Name).
				TryOnPage("Rename one, or write its letter, such as %s=B, in the columns under “How to read it”.", field.Name))
		}
		t.Warn(row.Line, "%s is read from the column %s, not from %s. --column chooses otherwise.", field.Name, fault.Quote(first), fault.Quote(second))
	}
	return nil
}

// unitWords are what people write under a heading to say how its column is measured.
var unitWords = []string{
	"pt", "pts", "point", "points", "vp", "vps", "model", "models", "wounds", "each", "permodel", "perunit", "ptseach",
	"name", "text", "number", "no", "count", "date", "yyyymmdd", "ddmmyyyy", "mmddyyyy", "ddmmyy", "mmddyy",
}

// namesUnits reports whether a row holds only such words, remarks in brackets and signs such as "-" or "$".
func (r Row) namesUnits() bool {
	for field := range r.table.columns {
		text := r.Text(field)
		signs := !strings.ContainsFunc(text, func(c rune) bool { return !unicode.In(c, unicode.P, unicode.Sc, unicode.Zs) })
		remark := strings.IndexAny(text, "([") == 0 && strings.LastIndexAny(text, ")]") == len(text)-1 && !strings.ContainsFunc(text, unicode.IsDigit)
		if !signs && !remark && !slices.Contains(unitWords, Key(text)) {
			return false
		}
	}
	return true
}

func errNoColumn(field Field, row Row) error {
	var found []string
	for _, heading := range row.filled()[:min(len(row.filled()), 12)] {
		found = append(found, fault.Quote(heading))
	}
	return fault.New(fault.Malformed, "no column is headed %s; this row has %s", fault.Quote(field.headings()[0]), strings.Join(found, ", ")).
		TryCommand("If it is the right file, add the column, or name it with --column %s=HEADER.", field.Name).
		TryOnPage("If it is the right file, add the column, or write %s=HEADER in the columns under “How to read it”.", field.Name)
}
