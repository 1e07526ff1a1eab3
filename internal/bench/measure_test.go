//go:build linux

package bench

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

// samples are the times of one piece of work. Two that are compared are taken
// in turns, so that whatever else the machine does falls on both.
type samples []time.Duration

func (s *samples) take(work func()) {
	began := time.Now()
	work()
	*s = append(*s, time.Since(began))
}

func (s samples) median() float64 { return float64(slices.Sorted(slices.Values(s))[len(s)/2]) }

func (s samples) mean() (mean float64) {
	for _, sample := range s {
		mean += float64(sample) / float64(len(s))
	}
	return mean
}

// compare reports the median of each, in milliseconds, and their ratio.
func compare(b *testing.B, work, beside samples) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(work.median()/1e6, "ms")
	b.ReportMetric(beside.median()/1e6, "ms-beside")
	b.ReportMetric(work.median()/beside.median(), "×time")
}

func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}
