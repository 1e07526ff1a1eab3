package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"

	"skald/internal/fault"
)

// CheckNew is [CheckPlayer] for a name that is being chosen now: nobody must take it for one of
// the others. Stored names are not held to this.
func CheckNew(name string, others []string) error {
	if err := CheckPlayer(name); err != nil {
		return err
	}
	if strings.TrimFunc(lookOf(name).folded, unicode.IsMark) == "" {
		return fault.New(fault.Malformed, "a name cannot be blank").Try("Write at least one letter.")
	}
	if other := Like(name, others); other != "" {
		return fault.New(fault.Duplicate, "%s would be taken for %s", fault.Quote(name), fault.Quote(other)).
			Try("Add an initial or a nickname.")
	}
	return nil
}

// Like returns the first of some names that a name would be taken for, or "".
func Like(name string, others []string) string {
	own := lookOf(name)
	for _, other := range others {
		if own.resembles(lookOf(other)) {
			return other
		}
	}
	return ""
}

// look is what is left of a name to the eye. It takes three forms, since letter case and shape
// do not commute: "PearI" passes for "Pearl", but "Ian" does not pass for "Lan".
type look struct{ folded, latin, shapes string }

func (l look) resembles(other look) bool {
	return l.folded == other.folded || l.latin == other.latin || l.shapes == other.shapes
}

var sameShape = strings.NewReplacer("I", "l", "1", "l", "|", "l", "0", "O")

func lookOf(name string) look {
	seen := Seen(name)
	latin := asLatin(seen)
	return look{folded: Key(seen), latin: Key(latin), shapes: sameShape.Replace(latin)}
}

// Seen is a name without what the eye passes over: invisible characters, doubled spaces and the width of letters.
func Seen(name string) string {
	return strings.Join(strings.Fields(strings.Map(asSeen, norm.NFKD.String(name))), " ")
}

// asSeen drops a character that leaves no trace, and makes a space of one that leaves a gap.
func asSeen(r rune) rune {
	const brailleBlank, hangulFiller = '\u2800', '\u1160'
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == brailleBlank, r == hangulFiller:
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

// asLatin replaces letters by those that Unicode says they are confused with. Its table also
// spells "m" as "rn", which would keep an Amie out of an Arnie's club.
func asLatin(name string) string {
	var latin strings.Builder
	latin.Grow(len(name))
	for _, r := range name {
		if r < utf8.RuneSelf {
			latin.WriteRune(r)
		} else {
			latin.WriteString(strings.ReplaceAll(confusables.Skeleton(string(r)), "rn", "m"))
		}
	}
	return latin.String()
}
