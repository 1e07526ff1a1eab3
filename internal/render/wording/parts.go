package wording

import (
	"slices"
	"strings"
)

// OrEmpty is the text that a view may leave out.
func OrEmpty[T ~string](s *T) string {
	if s == nil {
		return ""
	}
	return string(*s)
}

// Some leaves out the parts that are empty.
func Some(parts ...string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// JoinSome joins the parts that are not empty.
func JoinSome(separator string, parts ...string) string {
	return strings.Join(Some(parts...), separator)
}
