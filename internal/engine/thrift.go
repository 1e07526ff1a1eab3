package engine

import (
	"runtime/debug"
	"sync"
)

const (
	// manyEvents is a catch-up so long that its season fills most of the heap.
	manyEvents = 200_000
	// thriftyGrowth is how far the heap may then outgrow what is live, in percent. Go's own figure is 100.
	thriftyGrowth = 40
)

// thrifty is held by whoever has changed the collector's setting, which is the whole program's.
var thrifty sync.Mutex

// thrift trades some time for memory, from begin to end.
type thrift struct {
	begun bool
	usual int
}

func (t *thrift) begin() {
	if !t.begun && thrifty.TryLock() {
		t.begun, t.usual = true, debug.SetGCPercent(thriftyGrowth)
	}
}

func (t *thrift) end() {
	if t.begun {
		debug.SetGCPercent(t.usual)
		thrifty.Unlock()
	}
}
