// Package names says which names people may choose, and when two are the same.
package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"skald/internal/fault"
)

// Longest is the limit, in characters, on a name or an id.
const Longest = 60

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‟", `"`, "‘", "'", "’", "'")

// Straighten undoes what a word processor does to quotes.
func Straighten(text string) string { return straightQuotes.Replace(text) }

// Key is equal for two spellings that differ only in letter case, in the curl
// of their quotes or in how their accents are encoded.
func Key(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(name)
	}
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(Straighten(name))))
}

// Find returns the choice that a word spells. The noun says what was sought: "state".
func Find(noun, word string, choices []string) (string, error) {
	key := Key(word)
	if i := slices.IndexFunc(choices, func(choice string) bool { return Key(choice) == key }); i >= 0 {
		return choices[i], nil
	}
	return "", Unknown(noun, word, choices)
}

// Unknown refuses a word that is none of the choices.
func Unknown(noun, word string, choices []string) *fault.Error {
	refusal := fault.New(fault.UnknownName, "no %s is called %s", noun, fault.Quote(word))
	if len(choices) == 0 {
		return refusal.Try("There are none here.")
	}
	return refusal.Nearest(word, choices)
}

// Check refuses text that could not be shown safely as a name of at most limit
// characters. The noun says what it is: "a unit's id".
func Check(noun, name string, limit int) error {
	switch {
	case !strings.ContainsFunc(name, visible):
		return fault.New(fault.Malformed, "%s cannot be blank", noun).Try("Write at least one letter.")
	case utf8.RuneCountInString(norm.NFC.String(name)) > limit:
		return fault.New(fault.TooLarge, "%s is too long for %s", fault.Quote(name), noun).Try("Keep it to %d characters.", limit)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unprintable):
		return fault.New(fault.Malformed, "%s holds a character that cannot be printed", fault.Quote(name)).
			Try("Type %s afresh.", noun)
	}
	return nil
}

// CheckPlayer is Check for a player or a team, whose names also stand beside keywords.
func CheckPlayer(name string) error {
	if key := Key(name); key == "none" || key == "winner" {
		return fault.New(fault.Malformed, "%s cannot be a name, since a battle log gives it another meaning", fault.Quote(name)).
			Try("Choose another.")
	}
	return Check("a name", name, Longest)
}

func visible(r rune) bool { return !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) }

// unprintable lets joiners and direction marks through, since several scripts
// need them, but not what would reorder the text that follows the name.
func unprintable(r rune) bool {
	overrides := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
	return overrides || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
}
