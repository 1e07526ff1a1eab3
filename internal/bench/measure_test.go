//go:build linux

package bench

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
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

// cpuTime is how much this process has used.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func cpuOf(work func()) time.Duration {
	began := cpuTime()
	work()
	return cpuTime() - began
}

// cpuInTurns takes the CPU time of two pieces of work, after a first run of each. Long work gets fewer turns.
// The lesser is repeated until it has taken as long, or the garbage of both would be collected in the greater's time.
func cpuInTurns(work, beside func()) (first, second samples) {
	once, besideOnce := cpuOf(work), cpuOf(beside)
	repeats := min(max(1, once/max(1, besideOnce)), 10)
	for spent := once; len(first) < 3 || len(first) < 21 && spent < 2*time.Second; spent += first[len(first)-1] {
		first = append(first, cpuOf(work))
		second = append(second, cpuOf(func() {
			for range repeats {
				beside()
			}
		})/repeats)
	}
	return first, second
}

// p99 is the 99th percentile.
func (s samples) p99() float64 {
	return float64(slices.Sorted(slices.Values(s))[(len(s)-1)*99/100])
}

// ownPeakMemory is peakMemory for this process, since it was last forgotten.
func ownPeakMemory(tb testing.TB) (peak float64) {
	status, err := os.ReadFile("/proc/self/status")
	check(tb, err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(line, &peak)
	check(tb, err)
	return peak * 1024
}
