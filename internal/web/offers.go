package web

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view/offer"
)

const (
	// mostButtons is how many numbers get a button each. Beyond it the first few do, and there is a field.
	mostButtons = 21
	fewButtons  = 7
	// mostChips is how many choices are laid out to be ticked, and not put in a list.
	mostChips = 5
)

// offerForm is an offer laid out so that the last tap both answers its main blank and records the line.
type offerForm struct {
	offer.Offer
	Action string // where it is sent
	About  string // the piece's name
	Prefix string // of its fields' names, where a form holds several offers

	Main   *blank
	Before []blank // these have to be answered first
	Extra  []blank // and these seldom are
}

// blank is a blank with the name of its field.
type blank struct {
	offer.Blank
	Name string
}

func layOutOffer(o offer.Offer, prefix string) offerForm {
	form := offerForm{Offer: o, Prefix: prefix}
	// A face or an amount may be left out, but is still what a player has in mind.
	counted := form.Rolls() || o.Group == offer.Counter
	main := slices.IndexFunc(o.Blanks, func(b offer.Blank) bool { return !b.Optional && !counted || counted && b.Key == "" })
	for i, b := range o.Blanks {
		switch named := (blank{b, prefix + "word" + strconv.Itoa(i)}); {
		case i == main:
			form.Main = &named
		case !b.Optional || form.Rolls():
			form.Before = append(form.Before, named)
		default:
			form.Extra = append(form.Extra, named)
		}
	}
	return form
}

// Rolls reports whether the offer is a roll of dice, which Skald makes if no face is given.
func (f offerForm) Rolls() bool { return strings.HasPrefix(f.Line, "roll ") }

// Keys lets the server complete the line even when the offer is no longer made, as after a spell offline.
func (f offerForm) Keys() string {
	keys := make([]string, len(f.Blanks))
	for i, b := range f.Blanks {
		keys[i] = b.Key
	}
	return strings.Join(keys, ",")
}

// Numbers lists those that get a button.
func (b blank) Numbers() (numbers []int) {
	last := b.Max
	if b.Wide() {
		last = b.Min + fewButtons - 1
	}
	for n := b.Min; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// Wide reports whether there are too many numbers for a button each.
func (b blank) Wide() bool { return b.Choices == nil && b.Max-b.Min >= mostButtons }

// Unforced is the blank for a form in which its offer may be passed over.
func (b blank) Unforced() blank {
	b.Optional, b.Default = true, ""
	return b
}

// keyed names blanks after their keys.
func keyed(blanks []offer.Blank) (named []blank) {
	for _, b := range blanks {
		named = append(named, blank{b, keyPrefix + b.Key})
	}
	return named
}

const keyPrefix = "key."

// pairs returns the keyed blanks that were answered, each as key=word.
func (v *visit) pairs() (words []string) {
	for _, name := range slices.Sorted(maps.Keys(v.r.Form)) {
		if key, isKey := strings.CutPrefix(name, keyPrefix); isKey && v.ticked(name) {
			words = append(words, pair(key, v.field(name)))
		}
	}
	return words
}

// pair writes key=word for a battle log, or nothing for an empty word.
func pair(key, word string) string { return wording.When(word != "", key+"="+battlelog.Quote(word)) }

// Few reports whether its choices fit on a line or two.
func (b blank) Few() bool { return b.Choices != nil && len(b.Choices) <= mostChips && !b.Optional }

// filledLine completes the line of an offer that a form has sent back.
func (v *visit) filledLine(prefix string) string {
	o := offer.Offer{Line: v.field(prefix + "line")}
	var words []string
	for i, key := range strings.Split(v.field(prefix+"keys"), ",") {
		word := v.field(prefix + "word" + strconv.Itoa(i))
		if typed := v.field(prefix + "name" + strconv.Itoa(i)); typed != "" {
			word = battlelog.Quote(typed)
		}
		o.Blanks, words = append(o.Blanks, offer.Blank{Key: key}), append(words, word)
	}
	return o.Fill(words...)
}

// offerList is some offers: those with a main blank take a row each, and the others share one.
type offerList struct{ Rows, Buttons []offerForm }

// Empty reports whether there is nothing to offer.
func (l offerList) Empty() bool { return l.Rows == nil && l.Buttons == nil }

func listOffers(offers []offer.Offer, action, about string, wanted func(offer.Offer) bool) (list offerList) {
	for _, o := range offers {
		if !wanted(o) {
			continue
		}
		form := layOutOffer(o, "")
		if form.Action, form.About = action, about; o.Blanks == nil {
			list.Buttons = append(list.Buttons, form)
		} else {
			list.Rows = append(list.Rows, form)
		}
	}
	return list
}
