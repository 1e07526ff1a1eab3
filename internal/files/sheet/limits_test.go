package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/files/sheet"
)

// edited is a small workbook with one replacement in each of some parts: a name, the old text and the new, by turns.
func edited(edits ...string) string {
	book := workbook(func(book *excelize.File) error {
		return fill(book, "Sheet1", []any{"name", "cost"}, []any{"Ogres", 90})
	})
	var parts []string
	for _, part := range must(files.File{Data: []byte(book)}.Unzip()) {
		content := string(part.Data)
		for i := 0; i < len(edits); i += 3 {
			if strings.HasSuffix(part.Name, edits[i]) {
				content = strings.Replace(content, edits[i+1], edits[i+2], 1)
			}
		}
		parts = append(parts, part.Name, content)
	}
	return zipped(parts...)
}

func TestASmallWorkbookCannotStandForAHugeOne(t *testing.T) {
	const ogres = `<c t="s"><v>2</v></c>`
	long := func(rows string) string {
		return edited("sharedStrings.xml", "Ogres", strings.Repeat("o", 1<<20), "sheet1.xml", "</sheetData>", rows+"</sheetData>")
	}
	var tabs string
	for i := range 300 {
		tabs += fmt.Sprintf(`<sheet name="t%d" sheetId="%d" r:id="t%d"/>`, i, i+2, i)
	}
	for name, c := range map[string]struct{ content, says string }{
		"a long text across a row":  {long("<row>" + strings.Repeat(ogres, 30) + "</row>"), "MB of text"},
		"a long text down a column": {long(strings.Repeat("<row>"+ogres+"</row>", 30)), "MB of text"},
		"a text of many runs":       {edited("sharedStrings.xml", "</si>", strings.Repeat("<r/>", 600)+"</si>"), "changes its style"},
		"too many tabs":             {edited("workbook.xml", "</sheets>", tabs+"</sheets>"), "250 worksheets"},
		"two tabs with one id":      {edited("workbook.xml", "</sheets>", `<sheet name="B" sheetId="2" r:id="rId1"/></sheets>`), "damaged"},
		"two ids for one worksheet": {edited("workbook.xml.rels", "</Relationships>", `<Relationship Id="b" Target="./worksheets/sheet1.xml"/></Relationships>`), "damaged"},
	} {
		if _, _, err := read(c.content, sheet.Options{}); err == nil || fault.CodeOf(err) == fault.Internal || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %s", name, err, c.says)
		}
	}
}

func TestValuesOutsideTheRowsDoNotCountAsCells(t *testing.T) {
	content := edited("sharedStrings.xml", "</sst>", "<si><t>"+strings.Repeat("n", 30_000)+"</t></si></sst>",
		"sheet1.xml", "</worksheet>", "<chart>"+strings.Repeat("<v>1</v>", 1000)+"</chart></worksheet>")
	if rows, _, err := read(content, sheet.Options{}); err != nil || len(rows) != 1 {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestARowOfUnitsUnderTheHeaderIsSkipped(t *testing.T) {
	for _, units := range []string{",$,-", ",pts,dd/mm/yyyy", "(as on the card),[points each],"} {
		rows, warnings, err := read("name,cost,date\n"+units+"\nOgres,90,\n", sheet.Options{})
		if diff := cmp.Diff([]string{"Ogres|9000|", "f:2: skipped, since it only gives the columns' units."}, append(rows, warnings...)); diff != "" {
			t.Errorf("%s: %v\n%s", units, err, diff)
		}
	}
	for _, content := range []string{"Ogres,pts\n", ",(90)\n", "Ogres,90\n,pts\n"} {
		if rows, _, err := read("name,cost\n"+content, sheet.Options{}); fault.CodeOf(err) != fault.Malformed {
			t.Errorf("%q is read as %q: %v", content, rows, err)
		}
	}
}
