// Package fuzztest holds a fuzzed input to a cap on time and memory.
package fuzztest

import (
	"runtime/metrics"
	"testing"
	"time"
)

const (
	// longest is far more than any input needs, so that only a hang reaches it on a busy machine.
	longest = time.Minute
	// mostBytes counts all that is allocated, whether or not it is kept.
	mostBytes = 512 << 20
)

// Cap fails the test if the rest of it hangs, or allocates too much.
func Cap(t *testing.T) {
	t.Helper()
	before := allocated()
	watchdog := time.AfterFunc(longest, func() { panic(t.Name() + " has taken over " + longest.String()) })
	t.Cleanup(func() {
		watchdog.Stop()
		if used := allocated() - before; used > mostBytes {
			t.Errorf("it allocated %d MB", used>>20)
		}
	})
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
