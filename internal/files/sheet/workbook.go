package sheet

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/rules/names"
)

// IsWorkbook reports whether the files of an archive are an office document's.
func IsWorkbook(entries []files.File) bool {
	return slices.ContainsFunc(entries, func(entry files.File) bool { return entry.Name == "[Content_Types].xml" || entry.Name == "mimetype" })
}

// readWorkbook reads the named worksheet, or else all that are not hidden.
func readWorkbook(file files.File, tab string) ([]*grid, error) {
	entries, err := file.Unzip()
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(entries, func(entry files.File) bool { return strings.EqualFold(entry.Name, "xl/workbook.xml") }) {
		return nil, file.Refuse(0, fault.New(fault.Malformed, "this zipped file is not an Excel workbook").
			Try("Save the sheet as .xlsx or as CSV."))
	}
	merged, err := checkParts(file, entries)
	if err != nil {
		return nil, file.Refuse(0, err)
	}
	grids, err := readWorksheets(file, tab, merged)
	if fault.CodeOf(err) == fault.Internal || err == nil && grids == nil {
		err = errDamaged()
	}
	return grids, file.Refuse(0, err)
}

func errDamaged() error {
	return fault.New(fault.Malformed, "this workbook is damaged").Try("Open it, and save it again as .xlsx or as CSV.")
}

func readWorksheets(file files.File, tab string, merged merges) (grids []*grid, err error) {
	// excelize indexes by numbers from the file, and panics on some that no spreadsheet writes.
	defer func() {
		if recover() != nil {
			err = errors.New("excelize panicked")
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(file.Data), excelize.Options{UnzipSizeLimit: files.MaxUnpacked, UnzipXMLSizeLimit: files.MaxUnpacked})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	tabs := slices.DeleteFunc(book.GetSheetList(), func(name string) bool {
		visible, _ := book.GetSheetVisible(name)
		return !visible && tab == ""
	})
	if tab != "" {
		if tab, err = names.Find("worksheet", tab, tabs); err != nil {
			return nil, err
		}
		tabs = []string{tab}
	}
	left := room{maxCells, maxText}
	for _, name := range tabs {
		g := &grid{tab: name, from1904: properties.Date1904 != nil && *properties.Date1904}
		if err := g.readWorksheet(file, book, &left); err != nil {
			return nil, err
		}
		if err := g.fillDown(merged.of(name), &left); err != nil {
			return nil, err
		}
		grids = append(grids, g)
	}
	return grids, nil
}

// readWorksheet goes through the rows twice at once, since excelize gives either a cell's look or its value.
func (g *grid) readWorksheet(file files.File, book *excelize.File, left *room) error {
	looks, err := book.Rows(g.tab)
	if err != nil {
		return err
	}
	defer looks.Close()
	values, err := book.Rows(g.tab)
	if err != nil {
		return err
	}
	defer values.Close()
	for line := 1; looks.Next() && values.Next(); line++ {
		shown, errShown := looks.Columns()
		held, errHeld := values.Columns(excelize.Options{RawCellValue: true})
		if err := errors.Join(errShown, errHeld); err != nil {
			return err
		}
		if line > excelize.TotalRows {
			return errTooManyCells()
		}
		if err := left.take(shown); err != nil {
			return err
		}
		if !g.add(file, line, shown, held) {
			break
		}
	}
	return errors.Join(looks.Error(), values.Error())
}
