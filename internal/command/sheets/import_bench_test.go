package sheets_test

import (
	"fmt"
	"strconv"
	"testing"

	"skald/campaign"
	"skald/internal/command/sheets"
	"skald/internal/state"
)

// BenchmarkPreview shows that a row costs the same in a long sheet as in a short one. The field grows with the sheet.
func BenchmarkPreview(b *testing.B) {
	for _, size := range []int{1_000, 10_000} {
		command, tables := sheets.Import{}, size/50
		for n := range size {
			command.Rows = append(command.Rows, sheets.Row{
				Line: n + 2, Round: strconv.Itoa(n/tables + 1), Scores: [2]int{n % 90, n % 70},
				Players: [2]string{fmt.Sprint("A", n%tables), fmt.Sprint("B", n%tables)},
			})
		}
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				empty := state.Load(state.Campaign{ID: "club"}, state.Parts{})
				if _, err := campaign.Preview(empty, campaign.Request{Command: command}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*size), "µs/row")
		})
	}
}
