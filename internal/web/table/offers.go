package table

import (
	"slices"
	"strconv"
	"strings"

	"skald/internal/view/offer"
)

const (
	// mostButtons is how many numbers get a button each. Beyond it the first few do, and there is a field.
	mostButtons = 21
	fewButtons  = 6
	// mostChips is how many choices are laid out to be ticked, and not put in a list.
	mostChips = 5
)

// OfferForm is an offer laid out so that the last tap both answers its main blank and records the line.
type OfferForm struct {
	offer.Offer
	Action string // where it is sent
	About  string // the piece's name
	Prefix string // of its fields' names, where a form holds several offers

	Main   *Blank
	Before []Blank // these have to be answered first
	Extra  []Blank // and these seldom are
}

// Blank is a blank with the name of its field.
type Blank struct {
	offer.Blank
	Name string
}

// LayOut makes a form of an offer.
func LayOut(o offer.Offer, prefix string) OfferForm {
	form := OfferForm{Offer: o, Prefix: prefix}
	// A face or an amount may be left out, but is still what a player has in mind.
	counted := form.Rolls() || o.Group == offer.Counter
	main := slices.IndexFunc(o.Blanks, func(b offer.Blank) bool { return !b.Optional && !counted || counted && b.Key == "" })
	for i, b := range o.Blanks {
		switch named := (Blank{b, prefix + "word" + strconv.Itoa(i)}); {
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
func (f OfferForm) Rolls() bool { return strings.HasPrefix(f.Line, "roll ") }

// Keys lets the server complete the line even when the offer is no longer made, as after a spell offline.
func (f OfferForm) Keys() string {
	keys := make([]string, len(f.Blanks))
	for i, b := range f.Blanks {
		keys[i] = b.Key
	}
	return strings.Join(keys, ",")
}

// Numbers lists those that get a button.
func (b Blank) Numbers() (numbers []int) {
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
func (b Blank) Wide() bool { return b.Choices == nil && b.Max-b.Min >= mostButtons }

// Unforced is the blank for a form in which its offer may be passed over.
func (b Blank) Unforced() Blank {
	b.Optional, b.Default = true, ""
	return b
}

// Keyed names blanks after their keys.
func Keyed(blanks []offer.Blank) (named []Blank) {
	for _, b := range blanks {
		named = append(named, Blank{b, KeyPrefix + b.Key})
	}
	return named
}

// Few reports whether its choices fit on a line or two.
func (b Blank) Few() bool { return b.Choices != nil && len(b.Choices) <= mostChips && !b.Optional }

// OfferList is some offers: those with a main blank take a row each, and the others share one.
type OfferList struct{ Rows, Buttons []OfferForm }

// Empty reports whether there is nothing to offer.
func (l OfferList) Empty() bool { return l.Rows == nil && l.Buttons == nil }

func listOffers(offers []offer.Offer, action, about string, wanted func(offer.Offer) bool) (list OfferList) {
	for _, o := range offers {
		// Rolls that are owed on one table are answered in order.
		again := o.Group == offer.Owed && slices.ContainsFunc(list.Rows, func(f OfferForm) bool { return f.Line == o.Line })
		if !wanted(o) || again {
			continue
		}
		form := LayOut(o, "")
		form.Action, form.About = action, about
		if o.Blanks == nil {
			list.Buttons = append(list.Buttons, form)
		} else {
			list.Rows = append(list.Rows, form)
		}
	}
	return list
}

// Lines lists each line that the form can make with one tap.
func (f OfferForm) Lines(label string) (lines []offer.Choice) {
	if f.Main == nil {
		return []offer.Choice{{Label: label, Word: f.Line}}
	}
	choices := f.Main.Choices
	if choices == nil {
		for _, n := range f.Main.Numbers() {
			choices = append(choices, offer.Choice{Label: strconv.Itoa(n), Word: strconv.Itoa(n)})
		}
	}
	only := offer.Offer{Line: f.Line, Blanks: []offer.Blank{f.Main.Blank}}
	for _, choice := range choices {
		lines = append(lines, offer.Choice{Label: label + " " + choice.Label, Word: only.Fill(choice.Word)})
	}
	return lines
}
