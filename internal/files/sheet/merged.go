package sheet

import (
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// merges is where a workbook has merged cells.
type merges struct {
	links map[string]string   // by worksheet
	parts map[string]string   // by link
	areas map[string][]string // by part, each as A2:A5
}

func newMerges() merges {
	return merges{map[string]string{}, map[string]string{}, map[string][]string{}}
}

func (m merges) note(part string, element xml.StartElement) {
	switch name := element.Name.Local; {
	case name == "sheet":
		m.links[attribute(element, "name")] = attribute(element, "id")
	case name == "Relationship" && strings.HasSuffix(part, "workbook.xml.rels"):
		m.parts[attribute(element, "Id")] = path.Base(strings.ToLower(attribute(element, "Target")))
	case name == "mergeCell":
		m.areas[path.Base(part)] = append(m.areas[path.Base(part)], attribute(element, "ref"))
	}
}

func (m merges) of(worksheet string) []string { return m.areas[m.parts[m.links[worksheet]]] }

// fillDown gives a merged cell's value to each of its rows. It does not spread sideways, where it is a title or a remark.
func (g *grid) fillDown(areas []string, left *room) error {
	for _, area := range areas {
		from, to, _ := strings.Cut(area, ":")
		column, top, errFrom := excelize.CellNameToCoordinates(from)
		_, bottom, errTo := excelize.CellNameToCoordinates(to)
		first, filled := slices.BinarySearchFunc(g.rows, top, func(row Row, line int) int { return row.Line - line })
		if errFrom != nil || errTo != nil || !filled || column > len(g.rows[first].cells) {
			continue
		}
		value := g.rows[first].cells[column-1]
		value.merged = true
		for i := first + 1; i < len(g.rows) && g.rows[i].Line <= bottom; i++ {
			row := &g.rows[i]
			added := make([]cell, max(0, column-len(row.cells)))
			left.cells -= len(added)
			if err := left.take([]string{value.shown}); err != nil {
				return err
			}
			row.cells = append(row.cells, added...)
			row.cells[column-1] = value
		}
	}
	return nil
}

// onlyMerged reports whether a row has nothing of its own in the table's columns, as the second line of a tall row has not.
func (r Row) onlyMerged() bool {
	merged := false
	for field := range r.table.columns {
		c := r.cell(field)
		if c.shown != "" && !c.merged {
			return false
		}
		merged = merged || c.merged
	}
	return merged
}
