package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/view"
	"skald/internal/view/offer"
)

// Voice is a way to name things.
type Voice bool

// The voices.
const (
	Typed  Voice = false // as a battle log does, for someone who will type the names back
	Spoken Voice = true  // in ordinary words
)

// Details says how a piece stands. Any part may be empty.
type Details struct {
	Strength, Where string
	Notes           []string
}

// List gives the parts that there are.
func (d Details) List() []string { return Some(append([]string{d.Strength, d.Where}, d.Notes...)...) }

// Unit says what a unit has left, where it is, and what it is and holds.
func (v Voice) Unit(g *view.Game, u view.Unit) Details {
	d := Details{Strength: v.Strength(u)}
	switch {
	case u.Status == events.Active:
		d.Where = v.Name(strings.TrimPrefix(OrEmpty(u.Place), u.Owner+":")) + When(u.InZone > 0, fmt.Sprintf(" (%d there)", u.InZone))
	case u.Edge == "":
		d.Where = string(u.Status)
	default:
		d.Where = v.either(string(u.Status)+", "+u.Edge+" edge", "left "+byEdge(u.Edge))
	}
	for _, word := range slices.Concat(u.States, u.Flags) {
		if name := v.Name(word); !slices.Contains(d.Notes, name) {
			d.Notes = append(d.Notes, name)
		}
	}
	for _, marker := range g.Markers {
		if OrEmpty(marker.Holder) == u.ID {
			d.Notes = append(d.Notes, "holds "+v.Name(marker.ID))
		}
	}
	return d
}

// Marker says where a marker is, and how it has fared.
func (v Voice) Marker(g *view.Game, m view.Marker) Details {
	d := Details{Strength: When(m.Profile > 0, v.outOf(m.Wounds, m.Profile, "wound")), Where: cmp.Or(v.Name(OrEmpty(m.Place)), string(m.Status))}
	for _, u := range g.Units {
		if u.ID == OrEmpty(m.Holder) {
			d.Where = "held by " + v.either(u.ID, UnitName(u))
		}
	}
	for _, state := range m.States {
		d.Notes = append(d.Notes, v.Name(state))
	}
	return d
}

// Strength says what a unit has left: models, or a lone model's wounds.
func (v Voice) Strength(u view.Unit) string {
	if u.Size == 1 {
		return v.outOf(u.Wounds, u.Profile, "wound")
	}
	return v.outOf(u.Models, u.Size, "model") + When(u.Wounds < u.Models*u.Profile, ", 1 hurt")
}

// Name gives a name that a scenario has coined. Spoken, "Jade:route-a" is "Jade’s route a".
func (v Voice) Name(ref string) string {
	if colon := strings.LastIndex(ref, ":"); colon >= 0 {
		return v.either(ref, ref[:colon]+"’s "+offer.Prose(ref[colon+1:]))
	}
	return v.either(ref, offer.Prose(ref))
}

// UnitName is what people call a unit.
func UnitName(u view.Unit) string { return cmp.Or(u.Name, Capital(u.ID)) }

// MarkerName is what people call a marker.
func MarkerName(m view.Marker) string { return cmp.Or(m.Name, Capital(Spoken.Name(m.ID))) }

func byEdge(edge string) string {
	return "by " + cmp.Or(When(edge == "own", "its"), "the") + " " + edge + " edge"
}

func (v Voice) outOf(left, full int, noun string) string {
	return When(left != full, strconv.Itoa(left)+v.either("/", " of ")) + Count(full, noun)
}

func (v Voice) either(typed, spoken string) string {
	if v == Spoken {
		return spoken
	}
	return typed
}
