// Package battlelog reads and writes the notation: it splits a log into lines
// and a line into a verb, words and pairs. What they mean is the game's affair.
package battlelog

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Note is the one verb whose line is free text.
const Note = "note"

// longestLine is in characters.
const longestLine = 10_000

// gaps split words. Word processors slip in no-break spaces.
const gaps = " \t\u00a0\u202f"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Line is one action, as written.
type Line struct {
	Verb   string // in lower case
	Tokens []Token
	Note   string
}

// Token is a word, or a key=value pair, without its quotes.
type Token struct {
	Text   string
	equals int // one past the first "=" outside quotes, or 0
}

// Pair splits a key=value token. The key comes back in lower case.
func (t Token) Pair() (key, value string, ok bool) {
	if t.equals == 0 {
		return "", "", false
	}
	return names.Key(t.Text[:t.equals-1]), t.Text[t.equals:], true
}

// Lines yields the lines of a log that have a verb, with their numbers.
func Lines(log string) iter.Seq2[int, string] { return numbered(log, false) }

// Comments yields what follows the "#" on the lines that are only a comment.
func Comments(log string) iter.Seq2[int, string] { return numbered(log, true) }

func numbered(log string, comments bool) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(lineEnds.Replace(log), "\n") {
			number++
			line, isComment := strings.CutPrefix(strings.Trim(line, gaps+"\ufeff"), "#")
			if line != "" && isComment == comments && !yield(number, strings.TrimLeft(line, gaps)) {
				return
			}
		}
	}
}

// Parse reads one of the lines that Lines yields.
func Parse(text string) (Line, error) {
	if len(text) > longestLine && utf8.RuneCountInString(text) > longestLine {
		return Line{}, fault.New(fault.TooLarge, "a line or a note has at most %d characters", longestLine).
			Try("Split it into several.")
	}
	return Reread(text)
}

// Reread is Parse for a line that is stored, and so may be of any length.
func Reread(text string) (Line, error) {
	if err := checkCharacters(text); err != nil {
		return Line{}, err
	}
	verb, rest := text, ""
	if end := strings.IndexAny(text, gaps); end >= 0 {
		verb, rest = text[:end], strings.Trim(text[end:], gaps)
	}
	line := Line{Verb: names.Key(verb)}
	if line.Verb == Note {
		line.Note = rest
		return line, nil
	}
	for rest = names.Straighten(rest); rest != "" && rest[0] != '#'; rest = strings.TrimLeft(rest, gaps) {
		token, after, err := cutToken(rest)
		if err != nil {
			return Line{}, err
		}
		line.Tokens = append(line.Tokens, token)
		rest = after
	}
	return line, nil
}

func cutToken(text string) (token Token, rest string, err error) {
	var word strings.Builder
	quoted := false
	for rest = text; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if !quoted && strings.ContainsRune(gaps, r) {
			break
		}
		rest = rest[size:]
		switch {
		case r == '"' && quoted && strings.HasPrefix(rest, `"`):
			word.WriteByte('"')
			rest = rest[1:]
		case r == '"':
			quoted = !quoted
		default:
			word.WriteRune(r)
			if r == '=' && !quoted && token.equals == 0 {
				token.equals = word.Len()
			}
		}
	}
	if quoted {
		return token, "", fault.New(fault.Malformed, "a quote is opened and never closed in %s", fault.Quote(text)).
			Try(`Close it; a quote within quotes is written twice ("6"" range").`)
	}
	token.Text = word.String()
	return token, rest, nil
}

func checkCharacters(text string) error {
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return fault.New(fault.Malformed, "this is not UTF-8 text").
			TryCommand("Save the log as UTF-8, or name its encoding with --encoding.").
			TryOnPage("Choose its encoding under “How to read it”, or save it as UTF-8.")
	}
	for _, r := range text {
		if unicode.IsControl(r) && r != '\t' {
			return fault.New(fault.Malformed, "the line holds the control character %U", r).Try("Take it out.")
		}
	}
	return nil
}
