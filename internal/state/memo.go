package state

import "sync"

// Memo keeps work on a season for whoever asks about it next. All copies of the
// season share it, so what is kept there must check which of them it was made from.
type Memo struct {
	sync.Mutex
	Value any
}

// Memo returns the season's memo.
func (s *Season) Memo() *Memo {
	if s.memo == nil { // nothing has happened yet
		return &Memo{}
	}
	return s.memo
}
