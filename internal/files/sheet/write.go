package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"skald/internal/fault"
	"skald/internal/files/markdown"
)

// Sheet is a table to write.
type Sheet struct {
	Name   string // of its worksheet
	Header []string
	Rows   [][]Value
}

// Value is what a cell is given. The zero Value leaves it empty.
type Value struct {
	text   string
	number *int
}

// Text is a value that stays text, whatever it looks like.
func Text[T ~string](text T) Value { return Value{text: string(text)} }

// Number is a value to reckon with.
func Number(n int) Value { return Value{text: strconv.Itoa(n), number: &n} }

// Formats are those that a sheet can be written in.
var Formats = []string{"csv", "xlsx", "md"}

// As writes the sheet in one of the [Formats].
func (s Sheet) As(format string) ([]byte, error) {
	switch format {
	case "csv":
		return s.CSV()
	case "xlsx":
		return s.Workbook()
	case "md":
		return []byte(s.Markdown()), nil
	}
	return nil, fault.New(fault.Usage, "a table cannot be written as %s", fault.Quote(format)).
		TryCommand("Choose --format csv, xlsx or md.")
}

// looksLikeFormula holds for a formula behind apostrophes too, so that one
// apostrophe can always be put on in writing and taken off in reading.
func looksLikeFormula(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, "'"), "=+-@\t\r") == 0
}

// CSV writes the sheet as UTF-8. An apostrophe keeps text from being run as a formula.
func (s Sheet) CSV() ([]byte, error) {
	records := [][]string{s.Header}
	for _, row := range s.Rows {
		record := make([]string, len(row))
		for i, value := range row {
			record[i] = value.text
			if value.number == nil && looksLikeFormula(value.text) {
				record[i] = "'" + value.text
			}
		}
		records = append(records, record)
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(records)
	return out.Bytes(), err
}

// Markdown writes the sheet as a table, with its numbers on the right.
func (s Sheet) Markdown() string {
	var out strings.Builder
	line := func(cells []string) { out.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	cells := make([]string, len(s.Header))
	for i, heading := range s.Header {
		cells[i] = markdown.Escape(heading)
	}
	line(cells)
	for i := range cells {
		cells[i] = "---"
		if len(s.Rows) > 0 && s.Rows[0][i].number != nil {
			cells[i] = "--:"
		}
	}
	line(cells)
	for _, row := range s.Rows {
		for i, value := range row {
			cells[i] = value.text
			if value.number == nil {
				cells[i] = markdown.Escape(value.text)
			}
		}
		line(cells)
	}
	return out.String()
}

// Workbook writes the sheet as xlsx, under a bold header that stays in view.
func (s Sheet) Workbook() ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	if err := book.SetSheetName(book.GetSheetName(0), s.Name); err != nil {
		return nil, err
	}
	w, err := book.NewStreamWriter(s.Name)
	if err != nil {
		return nil, err
	}
	if err := s.writeHeader(book, w); err != nil {
		return nil, err
	}
	if err := s.writeRows(book, w); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = book.Write(&out)
	return out.Bytes(), err
}

func (s Sheet) writeHeader(book *excelize.File, w *excelize.StreamWriter) error {
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return err
	}
	cells := make([]any, len(s.Header))
	for i, heading := range s.Header {
		cells[i] = excelize.Cell{StyleID: bold, Value: heading}
		if err := w.SetColWidth(i+1, i+1, s.width(i)); err != nil {
			return err
		}
	}
	if err := w.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	return w.SetRow("A1", cells)
}

func (s Sheet) writeRows(book *excelize.File, w *excelize.StreamWriter) error {
	const textFormat = 49 // Excel's own number for it; editing such a cell makes no formula either
	literal, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return err
	}
	for n, row := range s.Rows {
		cells := make([]any, len(row))
		for i, value := range row {
			cells[i] = value.cell(literal)
		}
		if err := w.SetRow("A"+strconv.Itoa(n+2), cells); err != nil {
			return err
		}
	}
	return w.Flush()
}

func (v Value) cell(textStyle int) any {
	switch {
	case v.number != nil:
		return *v.number
	case v.text == "":
		return nil
	case v.text[0] == '\'' && looksLikeFormula(v.text):
		v.text = "'" + v.text
	}
	return excelize.Cell{StyleID: textStyle, Value: v.text}
}

func (s Sheet) width(column int) float64 {
	widest := len(s.Header[column])
	for _, row := range s.Rows {
		widest = max(widest, utf8.RuneCountInString(row[column].text))
	}
	return float64(min(widest, 60) + 3)
}

// FileName is what to call the sheet's file.
func (s Sheet) FileName(extension string) string { return strings.ToLower(s.Name) + "." + extension }
