package ledger

import (
	"strconv"
	"strings"

	"skald/internal/rules/battlelog"
)

// OfferOfWords reads "PLAYER OFFER [UNIT|LAND] [FACE…]", where a recruit's unit is the words of its line.
func OfferOfWords(words []string) TakeOffer {
	rest, faces := cutFaces(words[2:], 0)
	c := TakeOffer{Player: words[0], Offer: words[1], Faces: faces}
	if len(rest) == 1 {
		c.For = rest[0]
		return c
	}
	quoted := make([]string, len(rest))
	for i, word := range rest {
		quoted[i] = battlelog.Quote(word)
		if key, value, isPair := strings.Cut(word, "="); isPair {
			quoted[i] = battlelog.Quote(key) + "=" + battlelog.Quote(value)
		}
	}
	c.For = strings.Join(quoted, " ")
	return c
}

// RollOfWords reads "PLAYER [UNIT|LAND] TABLE [FACE…]".
func RollOfWords(words []string) RollOwed {
	rest, faces := cutFaces(words[1:], 1)
	last := len(rest) - 1
	return RollOwed{Player: words[0], For: strings.Join(rest[:last], " "), Table: rest[last], Faces: faces}
}

// cutFaces takes the numbers off the end of some words, and leaves at least so many words.
func cutFaces(words []string, least int) (rest []string, faces []int) {
	for len(words) > least {
		face, err := strconv.Atoi(words[len(words)-1])
		if err != nil {
			break
		}
		words = words[:len(words)-1]
		faces = append([]int{face}, faces...)
	}
	return words, faces
}
