package datafile

import (
	"iter"
	"slices"
)

// Map is a mapping whose keys the file chooses. It keeps their order.
type Map[T any] struct {
	names  []string
	values map[string]*T
}

// Names lists the keys.
func (m Map[T]) Names() []string { return slices.Clip(m.names) }

// Get returns a value, or nil.
func (m Map[T]) Get(name string) *T { return m.values[name] }

// All yields the keys and values.
func (m Map[T]) All() iter.Seq2[string, *T] {
	return func(yield func(string, *T) bool) {
		for _, name := range m.names {
			if !yield(name, m.values[name]) {
				return
			}
		}
	}
}

// Ensure returns a value, first adding an empty one if there is none.
func (m *Map[T]) Ensure(name string) *T {
	if m.values == nil {
		m.values = map[string]*T{}
	}
	if m.values[name] == nil {
		m.names = append(m.names, name)
		m.values[name] = new(T)
	}
	return m.values[name]
}

// ReadFrom reads a mapping.
func (m *Map[T]) ReadFrom(s Site) {
	for name, value := range s.entries() {
		value.Decode(m.Ensure(name))
	}
}
