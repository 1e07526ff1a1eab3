package state

import (
	"slices"

	"skald/internal/rules/datafile"
)

// question names a list, and whom or what it is about.
type question struct{ name, about string }

// Freeze promises that a season will not change again, so that [Remember] can keep answers with it. A clone begins with none.
func (s *Season) Freeze() {
	if s.answers == nil {
		s.answers = &datafile.Cache[question, any]{}
	}
}

// Remember works a list out once for a frozen season, however many ask. It must follow from the campaign and the
// season alone, and not from any game's board. The caller may change the list, but nothing that its items point to.
func Remember[T any](s *Season, name, about string, work func() []T) []T {
	list, _ := RememberUnlessFailed(s, name, about, func() ([]T, error) { return work(), nil })
	return list
}

// RememberUnlessFailed is [Remember] for work that can fail.
func RememberUnlessFailed[T any](s *Season, name, about string, work func() ([]T, error)) ([]T, error) {
	if s.answers == nil {
		return work()
	}
	if known := s.answers.Get(question{name, about}); known != nil {
		list, _ := (*known).([]T)
		return slices.Clone(list), nil
	}
	list, err := work()
	if err == nil {
		s.answers.Put(question{name, about}, new(any(list)))
	}
	return slices.Clone(list), err
}
