package fault

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	longestQuote = 64
	mostChoices  = 12
)

// Nearest adds, as the cure, the valid spelling that is closest to a word.
// Where none is close it lists the choices, nearest first.
func (e *Error) Nearest(word string, valid []string) *Error {
	if len(valid) == 0 {
		return e
	}
	word = strings.ToLower(clip(word))
	distance := make(map[string]int, len(valid))
	for _, choice := range valid {
		distance[choice] = levenshtein.ComputeDistance(word, strings.ToLower(clip(choice)))
	}
	ranked := slices.Clone(valid)
	slices.SortStableFunc(ranked, func(a, b string) int { return distance[a] - distance[b] })

	if best := ranked[0]; distance[best] <= max(2, utf8.RuneCountInString(best)/3) {
		return e.Try("Did you mean %s?", Quote(best))
	}
	if len(ranked) > mostChoices {
		return e.Try("The nearest are: %s.", strings.Join(ranked[:mostChoices], ", "))
	}
	return e.Try("Choose from: %s.", strings.Join(ranked, ", "))
}

// Quote shows a user's word in a message: clipped, and harmless on a terminal.
func Quote(word string) string { return strconv.Quote(clip(word)) }

func clip(word string) string {
	count := 0
	for offset := range word {
		count++
		if count > longestQuote {
			return word[:offset] + "…"
		}
	}
	return word
}
