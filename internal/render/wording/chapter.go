package wording

import (
	"skald/internal/rules/names"
	"skald/internal/view"
)

// Chapter says in sentences how a unit fared in a game.
func Chapter(c view.Chapter) (told []string) {
	if c.Felled != nil {
		told = append(told, "Felled "+names.And(c.Felled)+".")
	}
	switch {
	case c.FelledBy != "":
		told = append(told, "Fell to "+c.FelledBy+".")
	case c.Destroyed:
		told = append(told, "Fell.")
	case c.Fought:
		told = append(told, "Fought, and came through.")
	case c.Game != "":
		told = append(told, "Sat this one out.")
	}
	for _, roll := range c.Rolls {
		told = append(told, roll+".")
	}
	return told
}
