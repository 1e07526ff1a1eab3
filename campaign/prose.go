package campaign

import (
	"strings"

	"skald/internal/rules/names"
)

const longestReason = 2_000

// Prose tidies what someone wrote into one paragraph that is safe to print.
func Prose(noun, text string) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	return text, names.Check(noun, text, longestReason)
}

// Paragraphs is [Prose] that keeps the writer's line breaks.
func Paragraphs(noun, text string) (string, error) {
	if _, err := Prose(noun, text); err != nil {
		return "", err
	}
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n"), nil
}
