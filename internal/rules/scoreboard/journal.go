package scoreboard

// Journal remembers how to take changes back, so that a late game costs only the steps that follow it.
type Journal struct{ undo []func() }

// Mark is a point in a journal.
type Mark int

// Mark returns the present point.
func (j *Journal) Mark() Mark { return Mark(len(j.undo)) }

// OnUndo notes how to take back a change that has just been made.
func (j *Journal) OnUndo(undo func()) { j.undo = append(j.undo, undo) }

// Rewind takes back every change since a mark.
func (j *Journal) Rewind(to Mark) {
	for i := len(j.undo) - 1; i >= int(to); i-- {
		j.undo[i]()
		j.undo[i] = nil
	}
	j.undo = j.undo[:to]
}

// Set changes a field.
func Set[T any](j *Journal, field *T, value T) {
	was := *field
	*field = value
	j.OnUndo(func() { *field = was })
}

// Append adds to a list.
func Append[S ~[]T, T any](j *Journal, list *S, item T) {
	*list = append(*list, item)
	j.OnUndo(func() { *list = (*list)[:len(*list)-1] })
}

// Put changes an entry of a map.
func Put[K comparable, V any](j *Journal, m map[K]V, key K, value V) {
	was, had := m[key]
	m[key] = value
	j.OnUndo(func() {
		m[key] = was
		if !had {
			delete(m, key)
		}
	})
}
