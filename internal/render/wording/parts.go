package wording

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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

// When is a text on a condition, and otherwise empty.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Count writes a number with its noun: "1 game", "2 games".
func Count[N int | uint64](n N, noun string) string {
	return fmt.Sprintf("%d %s", n, noun) + When(n != 1, "s")
}

// Capital begins a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Clauses joins parts that may be whole sentences into one.
func Clauses(parts []string) (text string) {
	for _, part := range parts {
		text = JoinSome("; ", strings.TrimSuffix(text, "."), part)
	}
	return Capital(text)
}
