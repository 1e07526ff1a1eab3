package pairing

import "slices"

const nobody = -1

// matching is as many pairs as a graph allows, kept so by Edmonds' blossom
// algorithm while vertices are taken out of it.
type matching struct {
	joined func(a, b int) bool
	left   []int // the vertices that are still in the graph, in order of preference
	mate   []int
}

func newMatching(size int, vertices []int, joined func(a, b int) bool) *matching {
	m := &matching{joined, slices.Clone(vertices), slices.Repeat([]int{nobody}, size)}
	for _, v := range m.left {
		if m.mate[v] == nobody {
			m.augment(v)
		}
	}
	return m
}

// take removes two vertices as a pair, unless that would leave fewer pairs in all.
func (m *matching) take(a, b int) bool {
	if !m.joined(a, b) {
		return false
	}
	before := *m
	x, y := m.mate[a], m.mate[b]
	m.left = slices.DeleteFunc(slices.Clone(m.left), func(v int) bool { return v == a || v == b })
	m.mate = slices.Clone(m.mate)
	for _, jilted := range []int{x, y} {
		if jilted != nobody {
			m.mate[jilted] = nobody
		}
	}
	if x == b || x == nobody || y == nobody || m.augment(x) || m.augment(y) {
		return true
	}
	*m = before
	return false
}

// tree is one search for a path whose edges are in turn out of the matching and in it.
type tree struct {
	*matching
	parent []int  // of a vertex that was reached by an edge out of the matching
	base   []int  // of the blossom that a vertex has been shrunk into
	outer  []bool // whether the search goes on from a vertex
	queue  []int
}

// augment gives an unmatched vertex a mate, if others can move up to allow it.
func (m *matching) augment(root int) bool {
	size := len(m.mate)
	t := &tree{matching: m, parent: slices.Repeat([]int{nobody}, size), base: make([]int, size), outer: make([]bool, size)}
	for v := range t.base {
		t.base[v] = v
	}
	t.reach(root)
	for next := 0; next < len(t.queue); next++ {
		v := t.queue[next]
		for _, w := range t.left {
			switch {
			case t.base[v] == t.base[w] || t.mate[v] == w || !t.joined(v, w):
			case t.outer[w]:
				t.shrink(v, w)
			case t.parent[w] != nobody:
			case t.mate[w] == nobody:
				t.parent[w] = v
				t.flip(w)
				return true
			default:
				t.parent[w] = v
				t.reach(t.mate[w])
			}
		}
	}
	return false
}

func (t *tree) reach(v int) {
	if !t.outer[v] {
		t.outer[v] = true
		t.queue = append(t.queue, v)
	}
}

// flip swaps the edges in and out of the matching, from the path's end back to the root.
func (t *tree) flip(end int) {
	for end != nobody {
		v := t.parent[end]
		next := t.mate[v]
		t.mate[v], t.mate[end] = end, v
		end = next
	}
}

// shrink treats the odd cycle that an edge closes as one vertex.
func (t *tree) shrink(v, w int) {
	stem, inCycle := t.commonBase(v, w), make([]bool, len(t.mate))
	for _, way := range [][2]int{{v, w}, {w, v}} {
		for at, from := way[0], way[1]; t.base[at] != stem; at = t.parent[from] {
			inCycle[t.base[at]], inCycle[t.base[t.mate[at]]] = true, true
			t.parent[at], from = from, t.mate[at]
		}
	}
	for _, u := range t.left {
		if inCycle[t.base[u]] {
			t.base[u] = stem
			t.reach(u)
		}
	}
}

func (t *tree) commonBase(v, w int) int {
	above := make([]bool, len(t.mate))
	for v = t.base[v]; t.mate[v] != nobody; v = t.base[t.parent[t.mate[v]]] {
		above[v] = true
	}
	for w = t.base[w]; w != v && !above[w]; {
		w = t.base[t.parent[t.mate[w]]]
	}
	return w
}
