package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/files/sheet"
	"skald/internal/fuzztest"
)

var fields = []sheet.Field{
	{Name: "name", Spellings: []string{"unit"}, Required: true},
	{Name: "cost", Spellings: []string{"pts"}, Required: true},
	{Name: "date"},
}

// read gives each row as name|cost in hundredths|date.
func read(content string, options sheet.Options) (rows, warnings []string, err error) {
	table, err := sheet.Read(files.File{Name: "f", Data: []byte(content)}, fields, options)
	if err != nil {
		return nil, nil, err
	}
	days, err := table.Dates(table.Rows, "date")
	if err != nil {
		return nil, nil, err
	}
	for i, row := range table.Rows {
		cost, err := row.Hundredths("cost")
		if err != nil {
			return nil, nil, err
		}
		rows = append(rows, fmt.Sprintf("%s|%d|%s", row.Text("name"), cost, days[i]))
	}
	return rows, table.Warnings, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func workbook(fill func(*excelize.File) error) string {
	book := excelize.NewFile()
	must(0, fill(book))
	return must(book.WriteToBuffer()).String()
}

func fill(book *excelize.File, tab string, rows ...[]any) (err error) {
	must(book.NewSheet(tab))
	for i := 0; i < len(rows) && err == nil; i++ {
		err = book.SetSheetRow(tab, fmt.Sprint("B", i+1), &rows[i])
	}
	return err
}

// zipped takes names and contents by turns.
func zipped(entries ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(entries); i += 2 {
		must(must(w.Create(entries[i])).Write([]byte(entries[i+1])))
	}
	return must(&out, w.Close()).String()
}

const clean = "name,cost,date\nSéraph,60.5,2026-03-04\n0001,1200,2026-03-15\n"

func savedWays() map[string]string {
	march := func(day int) time.Time { return time.Date(2026, 3, day, 0, 0, 0, 0, time.UTC) }
	return map[string]string{
		"clean":                   clean,
		"Windows":                 "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac":                 strings.ReplaceAll(clean, "\n", "\r"),
		"no last line end":        strings.TrimSpace(clean),
		"Unicode text":            must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, ",", "\t"))),
		"German":                  "sep=;\nname;cost;date\nSéraph;60,5;04.03.2026\n0001;1.200;15.03.2026\n",
		"French":                  "name;cost;date\nSéraph;60,50;04/03/26\n0001;1\u202f200,00;15/03/26\n",
		"American":                "name,cost,date\nSéraph,60.50,3/4/2026 7:30 PM\n0001,\"1,200\",3/15/2026\n",
		"decimal comma in commas": "name,cost,date\nSéraph,\"60,5\",2026/03/04\n0001,1.2E+03,20260315\n",
		"dates in words":          "name,cost,date\nSéraph,60.5 pts,Wed 4th March 2026\n0001,１２００,\"Mar 15, 2026\"\n",
		"serials and times":       "name,cost,date\nSéraph,60.5,46085\n0001,1200.0,2026-03-15T23:30:00-08:00\n",
		"titled":                  "Name,Amber's army,\n,,\n UNIT ,Pts.,Date\n \nSéraph,60.5,2026-03-04\n,,\n0001,1200,2026-03-15\n,,\n",
		"from a chat":             "```csv\n" + clean + "```\n",
		"pasted together":         strings.Replace(clean, "0001", "name,cost,date\n0001", 1),
		"spaced, with a note":     "note, date, cost, name\na 6\" move, 2026-03-04, 60.5, Séraph\n\"two\nlines\", 2026-03-15, 1200, \"0001\"\n",
		"tabs with empty cells":   "x\ty\tname\tcost\tdate\n\t\tSéraph\t60.5\t2026-03-04\n\t\t0001\t1200\t2026-03-15\n",
		"workbook": workbook(func(book *excelize.File) error {
			must(0, fill(book, "Army", []any{"A title"}, nil, []any{"Name", "Cost", "Date"}, []any{"Séraph", 60.499999999999993, march(4)}, []any{1, 1200, march(15)}))
			must(0, book.SetCellStyle("Army", "C4", "C5", must(book.NewStyle(&excelize.Style{NumFmt: 3}))))
			return book.SetCellStyle("Army", "B5", "B5", must(book.NewStyle(&excelize.Style{CustomNumFmt: new("0000")})))
		}),
		"workbook from an old Mac": workbook(func(book *excelize.File) error {
			must(0, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}))
			return fill(book, "Army", []any{"Name", "Cost", "Date"}, []any{"Séraph", 60.5, 46085 - 1462}, []any{"0001", "1200", "15/03/2026"})
		}),
	}
}

func TestASheetReadsTheSameHoweverItIsSaved(t *testing.T) {
	for way, content := range savedWays() {
		got, warnings, err := read(content, sheet.Options{})
		if diff := cmp.Diff([]string{"Séraph|6050|2026-03-04", "0001|120000|2026-03-15"}, got); diff != "" || warnings != nil {
			t.Errorf("%s: %v %v\n%s", way, err, warnings, diff)
		}
	}
}

func TestAnOptionSettlesWhatTheRefusalNames(t *testing.T) {
	for _, c := range []struct {
		content, flag string
		options       sheet.Options
		want          string
	}{
		{"name,cost,date\na,1,03/04/2026\n", "--dates dmy", sheet.Options{Dates: "dmy"}, "a|100|2026-04-03"},
		{"name,cost,date\na,1,03/04/2026\n", "--dates mdy", sheet.Options{Dates: "mdy"}, "a|100|2026-03-04"},
		{"name\tcost\na\t1.250\n", "--decimal point", sheet.Options{Decimal: "point"}, "a|125|"},
		{"name,cost\na,1.250\n", "--decimal comma", sheet.Options{Decimal: "comma"}, "a|125000|"},
		{"name;cost\na;1,250\n", "--decimal point", sheet.Options{Decimal: "point"}, "a|125000|"},
		{"name,Kosten\na,2\n", "--column cost=", sheet.Options{Columns: []string{"Cost=kosten"}}, "a|200|"},
		{"name,price\nOld\u00a0Guard,2\n", "--column cost=", sheet.Options{Columns: []string{"cost=price", "date=none"}}, "Old Guard|200|"},
		{"name,cost,cost\na,2,3\n", "--column cost=", sheet.Options{Columns: []string{"cost=C"}}, "a|300|"},
	} {
		if _, _, err := read(c.content, sheet.Options{}); err == nil || !strings.Contains(err.Error(), c.flag) {
			t.Errorf("%q: got %v, want a refusal that names %s", c.content, err, c.flag)
		}
		if got, _, err := read(c.content, c.options); len(got) != 1 || got[0] != c.want {
			t.Errorf("%q with %s: got %v, %v; want %s", c.content, c.flag, got, err, c.want)
		}
	}
}

func TestAChoiceBetweenColumnsOrWorksheetsIsSaid(t *testing.T) {
	got, warnings, _ := read("unit,name,cost\na,b,1\n", sheet.Options{})
	if fmt.Sprint(got) != "[b|100|]" || !strings.Contains(fmt.Sprint(warnings), `not from "unit"`) {
		t.Errorf("got %v %v", got, warnings)
	}
	two := workbook(func(book *excelize.File) error {
		must(0, fill(book, "Spring", []any{"name", "cost"}, []any{"a", 1}))
		return fill(book, "Autumn", []any{"name", "cost", "date"}, []any{"b", 2})
	})
	got, warnings, _ = read(two, sheet.Options{})
	if fmt.Sprint(got) != "[a|100|]" || !strings.Contains(fmt.Sprint(warnings), `"Autumn", name it with --sheet`) {
		t.Errorf("got %v %v", got, warnings)
	}
	if got, warnings, err := read(two, sheet.Options{Tab: "autumn"}); fmt.Sprint(got) != "[b|200|]" || warnings != nil {
		t.Errorf("got %v %v %v", got, warnings, err)
	}
}

func TestBadSheetsAreRefusedAtTheirLine(t *testing.T) {
	book := savedWays()["workbook"]
	for _, c := range []struct {
		content string
		code    fault.Code
		says    string
	}{
		{"", fault.Malformed, "f:1: the file is empty"},
		{"Title\nwho;what\n", fault.Malformed, `f:2: no column is headed "name"; this row has "who", "what"`},
		{"name,cost\nS\xe9raph,1\n", fault.Malformed, "--encoding"},
		{"n\x00a\x00m\x00e\x00", fault.Malformed, "--encoding"},
		{"name,cost\na,60,5\n", fault.Malformed, "f:2: the row has more cells"},
		{"name,cost,note\na,1,\"open\nb,2,x\n", fault.Malformed, "f:2: a cell begins with a quote"},
		{"name,cost,date\na,1,\nb,2", fault.Malformed, "f:3: the file ends in the middle"},
		{"name,cost\na,-1\n", fault.Malformed, `f:2: "-1" will not do`},
		{"name,cost\na,NaN\n", fault.Malformed, `f:2: "NaN" will not do`},
		{"name,cost\na,0.125\n", fault.Malformed, `f:2: "0.125" will not do`},
		{"name,cost,date\na,1,31/02/2026\n", fault.Malformed, `f:2: "31/02/2026" is not a date`},
		{"name,cost,date\na,1,15/03/2026\nb,1,03/16/2026\n", fault.Malformed, "f:3:"},
		{"name,cost\n" + strings.Repeat("a,1\n", sheet.MaxRows+1), fault.TooLarge, "f:50002:"},
		{strings.Repeat(",", 2_000_001), fault.TooLarge, "cells"},
		{"%PDF-1.7", fault.Malformed, "a PDF"},
		{"\xd0\xcf\x11\xe0", fault.Malformed, ".xlsx"},
		{book[:len(book)/2], fault.Malformed, "cut off"},
		{zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), fault.Malformed, "not an Excel workbook"},
		{zipped("xl/workbook.xml", "<a/>"), fault.Malformed, "damaged"},
		{zipped("xl/workbook.xml", strings.Repeat("<a>", 1000)), fault.TooLarge, "nests"},
		{zipped("xl/workbook.xml", strings.Repeat(" ", files.MaxUnpacked+1)), fault.TooLarge, "unpacks"},
	} {
		if _, _, err := read(c.content, sheet.Options{}); fault.CodeOf(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40q: got %v, want %s: %s", c.content, err, c.code, c.says)
		}
	}
}

func TestTextStaysTextAndComesBack(t *testing.T) {
	s := sheet.Sheet{Name: "Names", Header: []string{"name", "cost"}}
	var want []string
	for _, name := range []string{"=1+1", "+Amber", "-Jade", "@SUM(A1)", "'=quoted", "'Ard Boy", "0001", `a,"b"; c`, "_x0041_"} {
		s.Rows, want = append(s.Rows, []sheet.Value{sheet.Text(name), sheet.Number(2)}), append(want, name+"|200|")
	}
	csv, xlsx := must(s.CSV()), must(s.Workbook())
	for _, content := range [][]byte{csv, xlsx} {
		got, _, err := read(string(content), sheet.Options{})
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%.4q: %v\n%s", content, err, diff)
		}
	}
	if !strings.HasPrefix(string(csv), "name,cost\n'=1+1,2\n'+Amber,2\n'-Jade,2\n'@SUM(A1),2\n") {
		t.Errorf("the CSV is\n%s", csv)
	}
	book := must(excelize.OpenReader(bytes.NewReader(xlsx)))
	if text, formula := must(book.GetCellValue("Names", "A2")), must(book.GetCellFormula("Names", "A2")); text != "=1+1" || formula != "" {
		t.Errorf("the cell shows %q, with the formula %q", text, formula)
	}
}

func TestANumberBelowZeroIsNoFormula(t *testing.T) {
	s := sheet.Sheet{Header: []string{"name", "amount"}, Rows: [][]sheet.Value{{sheet.Text("<b>|*"), sheet.Number(-1)}}}
	if got := string(must(s.CSV())); got != "name,amount\n<b>|*,-1\n" {
		t.Errorf("the CSV is %q", got)
	}
	if got := s.Markdown(); got != "| name | amount |\n| --- | --: |\n| &lt;b\\>\\|\\* | -1 |\n" {
		t.Errorf("the Markdown is %q", got)
	}
}

func checkRefusal(t *testing.T, content string) {
	if _, _, err := read(content, sheet.Options{}); fault.CodeOf(err) == fault.Internal || err != nil && !strings.HasPrefix(err.Error(), "f:") {
		t.Fatalf("no refusal with a place: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, content := range savedWays() {
		f.Add(content)
	}
	f.Fuzz(checkRefusal)
}

// A changed byte of a zip only breaks its checksum, so this changes the worksheet within.
func FuzzWorksheet(f *testing.F) {
	const worksheet = "xl/worksheets/sheet2.xml"
	entries := must(files.File{Data: []byte(savedWays()["workbook"])}.Unzip())
	for _, entry := range entries {
		if entry.Name == worksheet {
			f.Add(entry.Data)
		}
	}
	f.Fuzz(func(t *testing.T, changed []byte) {
		fuzztest.Cap(t)
		var out bytes.Buffer
		w := zip.NewWriter(&out)
		for _, entry := range entries {
			if entry.Name == worksheet {
				entry.Data = changed
			}
			must(must(w.CreateHeader(&zip.FileHeader{Name: entry.Name})).Write(entry.Data))
		}
		checkRefusal(t, must(&out, w.Close()).String())
	})
}

func TestAMergedCellCountsForEachOfItsRows(t *testing.T) {
	content := workbook(func(book *excelize.File) error {
		must(0, fill(book, "Army", []any{"A title"}, []any{"Name", "Cost", "Date", "Note"},
			[]any{"a", 1, "2026-03-04"}, []any{"b", 2}, []any{nil, nil, nil, "of b"}, []any{"c", 3}))
		for _, area := range [][2]string{{"B1", "E1"}, {"D3", "D5"}, {"B4", "B5"}, {"C4", "C5"}} {
			must(0, book.MergeCell("Army", area[0], area[1]))
		}
		return nil
	})
	got, _, err := read(content, sheet.Options{})
	if diff := cmp.Diff([]string{"a|100|2026-03-04", "b|200|2026-03-04", "c|300|"}, got); diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}
