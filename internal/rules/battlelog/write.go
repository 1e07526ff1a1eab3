package battlelog

import (
	"regexp"
	"strings"

	"skald/events"
	"skald/internal/rules/names"
)

// Quote writes a word so that Parse reads it back as one word, and no pair.
func Quote(word string) string {
	if word != "" && !strings.ContainsAny(word, gaps+"\ufeff\"=") && word[0] != '#' {
		return word
	}
	return `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
}

// Word is Quote for a stored line.
func Word(word string) events.Text { return events.Literal(Quote(word)) }

// Ref writes a marker or a place for a stored line.
func Ref(ref events.Ref) events.Text {
	owner, name := ref.Split()
	if owner == "" {
		return Word(name)
	}
	return owner.Text() + ":" + Word(name)
}

// Piece writes a unit or a marker for a stored line. A unit's id has no parts, whatever it holds.
func Piece(id events.Ref, marker bool) events.Text {
	if marker {
		return Ref(id)
	}
	return Word(string(id))
}

// Spell writes a stored line out with the players' names.
func Spell(line events.Text, name func(events.PlayerID) string) string {
	return line.Spell(func(id events.PlayerID) string { return Quote(name(id)) })
}

var leadingKey = regexp.MustCompile(`^[A-Za-z-]+=`)

// Join makes a line of a command's arguments. The shell has taken the quotes
// off those that hold spaces, so they are put back. One argument is a whole line.
func Join(args []string) string {
	if len(args) < 2 || names.Key(args[0]) == Note {
		return strings.Join(args, " ")
	}
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = requote(arg)
	}
	return strings.Join(words, " ")
}

func requote(arg string) string {
	key := leadingKey.FindString(arg)
	value := names.Straighten(arg[len(key):])
	quotedByHand := strings.HasPrefix(value, `"`) || strings.HasSuffix(value, `"`) && !strings.ContainsAny(value, gaps)
	needsQuotes := arg == "" || strings.ContainsAny(value, gaps) || len(arg) > 1 && arg[0] == '#'
	if quotedByHand || !needsQuotes {
		return arg
	}
	return key + Quote(value)
}
