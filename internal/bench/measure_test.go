//go:build linux

package bench

import (
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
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

func median[T time.Duration | float64](of []T) float64 {
	return float64(slices.Sorted(slices.Values(of))[len(of)/2])
}

func (s samples) mean() (mean float64) {
	for _, sample := range s {
		mean += float64(sample) / float64(len(s))
	}
	return mean
}

// compare reports the median of each, in milliseconds, and their ratio.
func compare(b *testing.B, work, beside samples) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(work)/1e6, "ms")
	b.ReportMetric(median(beside)/1e6, "ms-beside")
	b.ReportMetric(median(work)/median(beside), "×time")
}

func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

// peakMemory is the most bytes that a process had resident.
func peakMemory(process *os.ProcessState) float64 {
	usage, _ := process.SysUsage().(*syscall.Rusage)
	return float64(usage.Maxrss) * 1024
}

// forgetPeakMemory must come before a process is measured: Linux starts its peak at that of its parent.
func forgetPeakMemory(tb testing.TB) {
	debug.FreeOSMemory()
	check(tb, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
}
