package wording

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/rules/names"
	"skald/internal/view"
)

// Chapter says in sentences how a unit fared in a game, but for what its entries tell.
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
		if !slices.ContainsFunc(c.Entries, func(entry view.Entry) bool { return entry.Reason == roll }) {
			told = append(told, roll+".")
		}
	}
	return told
}

// Carried tells of an item in a game: "Healing Draught × 2. Used in battle round 3".
func Carried(item view.KitItem) string {
	count := item.Left + len(item.Used)
	name := Capital(item.Name) + When(count > 1, fmt.Sprintf(" × %d", count)) + When(item.Unit != "", ", with "+item.Unit)
	return strings.Join(append([]string{name}, item.Used...), ". ")
}
