// Package invite keeps who may come in: the passes that codes stand for, and which campaigns are public.
// Functions that take an engine are for work that it runs.
package invite

import (
	"crypto/rand"
	"strings"
	"unicode"
)

const codeLength = 20 // without its hyphens

// NewCode returns 100 random bits in a form that can be read out and typed.
func NewCode() string { return Spell(strings.ToLower(rand.Text())) }

// Spell writes a clean code in groups.
func Spell(code string) string {
	return code[:5] + "-" + code[5:10] + "-" + code[10:15] + "-" + code[15:codeLength]
}

// A code has no 0, 1 or 8, so those are letters misread.
var misread = strings.NewReplacer("0", "o", "1", "l", "8", "b")

// CleanCode finds the code in what someone typed or pasted: the code in any
// letter case and spacing, or a whole link, to whatever address.
func CleanCode(typed string) string {
	typed = strings.TrimRight(strings.TrimSpace(typed), "/")
	return misread.Replace(strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return unicode.ToLower(r)
		}
		return -1
	}, typed[strings.LastIndexByte(typed, '/')+1:]))
}
