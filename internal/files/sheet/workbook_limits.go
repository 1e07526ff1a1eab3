package sheet

import (
	"encoding/xml"
	"path"
	"strings"

	"skald/internal/fault"
	"skald/internal/files"
)

// A workbook stores a text or a worksheet once, and may refer to it any number
// of times. So its size says little of the work that reading it takes.
const (
	maxText = 20 << 20 // in all cells together
	maxTabs = 250
	maxRuns = 500 // changes of style within one text
)

// room is what may still be read from a workbook.
type room struct{ cells, text int }

func (r *room) take(row []string) error {
	for _, text := range row {
		r.cells, r.text = r.cells-1, r.text-len(text)
	}
	switch {
	case r.cells < 0:
		return errTooManyCells()
	case r.text < 0:
		return errTooMuchText()
	}
	return nil
}

func errTooMuchText() error {
	return fault.New(fault.TooLarge, "the workbook's cells could hold more than %d MB of text", maxText>>20).
		Try("If it is the right file, copy the table into one of its own.")
}

// survey measures a workbook's parts before excelize sees them, which spells out a whole row at a time.
type survey struct {
	part            string
	sharing, inRow  bool // within a text that cells share, or a row
	text, cells     int  // of that text, and of that row, so far
	longest, widest int
	tabs, runs      int
	referred        map[string]bool
	merges
}

// checkParts also finds the merged cells, for which excelize would build the whole worksheet.
func checkParts(file files.File, parts []files.File) (merges, error) {
	s := survey{referred: map[string]bool{}, merges: newMerges()}
	for _, part := range parts {
		// Any part may be named as a worksheet, but a picture is not expected to be XML.
		isXML := strings.HasSuffix(part.Name, ".xml") || strings.HasSuffix(part.Name, ".rels")
		s.part, s.sharing = strings.ToLower(part.Name), false
		if err := file.CheckXML(string(part.Data), 3*maxCells, s.see); err != nil && (isXML || fault.CodeOf(err) == fault.TooLarge) {
			return merges{}, err
		}
	}
	return s.merges, nil
}

func (s *survey) see(token xml.Token) (err error) {
	switch t := token.(type) {
	case xml.StartElement:
		s.note(s.part, t)
		err = s.enter(t)
	case xml.CharData:
		if s.sharing {
			s.text += len(t)
		}
	case xml.EndElement:
		s.sharing = s.sharing && t.Name.Local != "si"
		s.inRow = s.inRow && t.Name.Local != "row"
	}
	s.longest, s.widest = max(s.longest, s.text), max(s.widest, s.cells)
	if s.widest > 0 && s.longest > maxText/s.widest {
		return errTooMuchText()
	}
	return err
}

func (s *survey) enter(element xml.StartElement) error {
	switch element.Name.Local {
	case "si":
		s.sharing, s.text, s.runs = true, 0, 0
	case "r":
		s.runs++
		if s.sharing && s.runs > maxRuns {
			return fault.New(fault.TooLarge, "a cell's text changes its style more than %d times", maxRuns).
				Try("Save the sheet as CSV.")
		}
	case "row":
		s.inRow, s.cells = true, 0
	case "v": // a cell without a value costs nothing, and nor do a chart's values
		if s.inRow {
			s.cells++
		}
	case "numFmt": // its text shows in every cell that has the format
		s.longest = max(s.longest, len(attribute(element, "formatCode")))
	case "sheet":
		s.tabs++
		if s.tabs > maxTabs {
			return fault.New(fault.TooLarge, "the workbook has more than %d worksheets", maxTabs).
				Try("Copy the table into a file of its own.")
		}
		return s.refer(attribute(element, "id"))
	case "Relationship":
		if strings.HasSuffix(s.part, "workbook.xml.rels") {
			return s.refer(path.Clean("/" + strings.ToLower(attribute(element, "Target"))))
		}
	}
	return nil
}

// refer refuses two tabs for one worksheet, which no spreadsheet writes.
func (s *survey) refer(worksheet string) error {
	key := s.part + " " + worksheet
	if s.referred[key] && worksheet != "" {
		return errDamaged()
	}
	s.referred[key] = true
	return nil
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
