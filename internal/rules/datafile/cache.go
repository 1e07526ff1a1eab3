package datafile

import "sync"

// mostCached is far more than are in use at once. Drafts that are tried as they are typed would otherwise pile up.
const mostCached = 500

// Cache keeps what has been read from files. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	mu   sync.RWMutex
	read map[K]*V
}

// Get returns what was put, or nil.
func (c *Cache[K, V]) Get(key K) *V {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.read[key]
}

// Put keeps a value. A cache that is full begins again.
func (c *Cache[K, V]) Put(key K, value *V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.read == nil || len(c.read) >= mostCached {
		c.read = map[K]*V{}
	}
	c.read[key] = value
}
