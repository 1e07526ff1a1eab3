//go:build linux

package bench

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"skald/internal/app"
)

var sheetRows = flag.Int("rows", 25_000, "how many results the long sheet has")

func sheetOf(rows int) []byte {
	random, sheet := rand.New(rand.NewPCG(1, 2)), []byte("date,player 1,score 1,player 2,score 2\n")
	for i := range rows {
		day := firstNight.AddDate(0, 0, i/(clubSize/2)).Format("2006-01-02")
		first := i % (clubSize / 2)
		sheet = fmt.Appendf(sheet, "%s,%s,%d,%s,%d\n", day, member(1+first), random.IntN(50), member(clubSize-first), random.IntN(50))
	}
	return sheet
}

func BenchmarkALongSheet(b *testing.B) {
	var times [2]samples
	for i, rows := range []int{*sheetRows / 10, *sheetRows} {
		c, sheet := openClub(b, b.TempDir()), sheetOf(rows)
		forgetPeakMemory(b)
		began := cpuTime()
		call(c, app.ImportResults, app.ResultsFile{Upload: app.Upload{File: "results.csv", Content: sheet}})
		c.close()
		times[i] = samples{cpuTime() - began}
	}
	compare(b, times[1], times[0])
	b.ReportMetric(ownPeakMemory(b)/(1<<20), "MB-peak")
}
