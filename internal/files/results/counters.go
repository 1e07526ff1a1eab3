package results

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/internal/command/sheets"
	"skald/internal/fault"
	"skald/internal/files/sheet"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// counterFields hold what each player gained beside their score, as "cp=3 treasure=2".
var counterFields = []sheet.Field{{Name: "counters1"}, {Name: "counters2"}}

func readCounters(cell string) (counters map[string]int, err error) {
	for word := range strings.FieldsSeq(cell) {
		name, number, _ := strings.Cut(word, "=")
		count, err := strconv.ParseUint(number, 10, 24)
		if err != nil || name == "" {
			return nil, fault.New(fault.Malformed, "%s is no counter with its number", fault.Quote(word)).Try("Write them as: cp=3 treasure=2.")
		}
		if counters == nil {
			counters = map[string]int{}
		}
		counters[names.Key(name)] += int(count)
	}
	return counters, nil
}

func countersCell(p view.Player) string {
	var cell []string
	if p.CP > 0 {
		cell = append(cell, fmt.Sprintf("%s=%d", sheets.Control, p.CP))
	}
	for _, name := range slices.Sorted(maps.Keys(p.Counters)) {
		if p.Counters[name] > 0 {
			cell = append(cell, fmt.Sprintf("%s=%d", name, p.Counters[name]))
		}
	}
	return strings.Join(cell, " ")
}

// addCounters gives a sheet that begins with some games the columns for their counters, if any has one.
func addCounters(s *sheet.Sheet, games []view.Game) {
	cells, needed := make([][2]string, len(s.Rows)), false
	for i := range games {
		if g := &games[i]; hasScores(g) {
			cells[i] = [2]string{countersCell(g.Players[0]), countersCell(g.Players[1])}
			needed = needed || cells[i] != [2]string{}
		}
	}
	if !needed {
		return
	}
	s.Header = append(s.Header, counterFields[0].Name, counterFields[1].Name)
	for i, pair := range cells {
		s.Rows[i] = append(s.Rows[i], sheet.Text(pair[0]), sheet.Text(pair[1]))
	}
}
