package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view/offer"
)

// UnitForm is the short form for one unit.
type UnitForm struct {
	Action, Player string
	Muster         offer.Muster
	Game           Game
	Arrives        bool // after the start
}

// Keys lists what the game system asks about a unit.
func (f UnitForm) Keys() []Blank { return Keyed(f.Muster.Keys) }

// UnitWords is what the short form says of a unit, but for its id and its owner.
func (f Form) UnitWords() []string {
	words := f.Pairs()
	for _, key := range []string{"name", "type", "models", "wounds", "cost"} {
		words = append(words, Pair(key, f.Field(key)))
	}
	for _, flag := range f.Fields("flag") {
		words = append(words, battlelog.Quote(flag))
	}
	return wording.Some(words...)
}

// UnitID makes an id for the unit, with a number if it is taken.
func (f Form) UnitID(taken []string) string {
	stem := cmp.Or(Slug(f.Field("name")), Slug(f.Field("type")), "unit")
	id := stem
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, id) }); n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}

// UnitLine is the unit's line, which names its player with a key.
func (f Form) UnitLine(key string, taken []string) string {
	words := append(f.UnitWords(), Pair(key, f.Field("player")), Pair("replaces", f.Field("replaces")))
	return "unit " + f.UnitID(taken) + " " + strings.Join(wording.Some(words...), " ")
}
