package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"skald/internal/fault"
)

const (
	dayFirst   = "dmy"
	monthFirst = "mdy"
)

var (
	// besideDate is a weekday, a time of day and the small words that a date can do without.
	besideDate = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(t|\s)\d{1,2}:\d\d.*$|\b(of|at)\b`)
	})
	ordinal = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d)(st|nd|rd|th)\b`) })

	plainLayouts = []string{"2006 1 2", "20060102", "2 Jan 2006", "2 January 2006", "Jan 2 2006",
		"January 2 2006", "2006 Jan 2", "2 Jan 06", "2 January 06", "Jan 2 06"}
	orderLayouts = map[string][]string{dayFirst: {"2 1 2006", "2 1 06"}, monthFirst: {"1 2 2006", "1 2 06"}}
)

// Dates reads a field of some rows as days, written 2026-03-08, or "" for an
// empty cell. One date that reads only one way shows how the others are meant.
func (t *Table) Dates(rows []Row, field string) ([]string, error) {
	order := t.options.Dates
	readings := make([]map[string]string, len(rows))
	for i, row := range rows {
		words := dateWords(row.cell(field).held)
		day := t.grid.plainDate(row.cell(field).held, words)
		readings[i] = map[string]string{}
		for name, layouts := range orderLayouts {
			readings[i][name] = day
			if day == "" {
				readings[i][name] = parseDate(words, layouts)
			}
		}
		switch dmy, mdy := readings[i][dayFirst], readings[i][monthFirst]; {
		case words != "" && dmy == "" && mdy == "":
			return nil, row.Refuse(fault.New(fault.Malformed, "%s is not a date", fault.Quote(row.Text(field))).
				Try("Write the year, month and day: 2026-03-08."))
		case order == "" && dmy == "" && mdy != "":
			order = monthFirst
		case order == "" && dmy != "" && mdy == "":
			order = dayFirst
		}
	}

	days := make([]string, len(rows))
	for i, row := range rows {
		switch dmy, mdy := readings[i][dayFirst], readings[i][monthFirst]; {
		case dmy == mdy:
			days[i] = dmy
		case order == "":
			return nil, row.Refuse(fault.New(fault.Ambiguous, "the date %s could be %s or %s", fault.Quote(row.Text(field)), spell(dmy), spell(mdy)).
				TryCommand("Say which: --dates dmy if the day comes first, --dates mdy if the month does.").
				TryOnPage("Choose the order of day and month under “How to read it”."))
		case readings[i][order] == "":
			return nil, row.Refuse(fault.New(fault.Malformed, "%s is not a date in the order %s, in which this sheet's are read",
				fault.Quote(row.Text(field)), order).
				TryCommand("Write all the dates one way, and check --dates.").
				TryOnPage("Write all the dates one way, and check their order under “How to read it”."))
		default:
			days[i] = readings[i][order]
		}
	}
	return days, nil
}

// dateWords leaves the day, month and year of a date, with a space between them.
func dateWords(text string) string {
	text = besideDate().ReplaceAllString(strings.ToLower(norm.NFKC.String(text)), "")
	text = strings.NewReplacer("september", "sep", "sept", "sep").Replace(ordinal().ReplaceAllString(text, "$1"))
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,./-", r) }), " ")
}

// plainDate reads what can be read only one way: a spreadsheet's count of days too.
func (g *grid) plainDate(text, words string) string {
	const earliest, latest = 25_000, 75_000 // about 1970 and 2100
	if serial, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && serial > earliest && serial < latest {
		if day, err := excelize.ExcelDateToTime(serial, g.from1904); err == nil {
			return day.Format(time.DateOnly)
		}
	}
	return parseDate(words, plainLayouts)
}

func parseDate(words string, layouts []string) string {
	for _, layout := range layouts {
		if day, err := time.Parse(layout, words); err == nil && day.Year() >= 1900 {
			return day.Format(time.DateOnly)
		}
	}
	return ""
}

func spell(day string) string {
	parsed, _ := time.Parse(time.DateOnly, day)
	return parsed.Format("2 January")
}
