package armylist

import (
	"cmp"
	"slices"
	"strings"

	"skald/internal/fault"
)

// profile is a row of a selection's characteristics. Those marked old are BattleScribe 2.01's.
type profile struct {
	Name            word             `json:"name"            xml:"name,attr"`
	TypeName        word             `json:"typeName"        xml:"typeName,attr"`
	OldTypeName     word             `json:"-"               xml:"profileTypeName,attr"`
	Characteristics []characteristic `json:"characteristics" xml:"characteristics>characteristic"`
}

type characteristic struct {
	Name     word `json:"name"  xml:"name,attr"`
	Value    word `json:"$text" xml:",chardata"`
	OldValue word `json:"value" xml:"value,attr"`
}

var woundNames = []string{"w", "wounds", "health"}

func (p profile) isUnit() bool { return cmp.Or(p.TypeName, p.OldTypeName).is("unit") }

func (p profile) value(names ...string) word {
	for _, c := range p.Characteristics {
		if c.Name.is(names...) {
			return word(strings.TrimSpace(string(cmp.Or(c.OldValue, c.Value))))
		}
	}
	return ""
}

// wounds reads "3" or "3*" as a model's own, and "(+6)" as what a mount adds to its rider's.
func (p profile) wounds() (own, added int) {
	text := strings.Trim(string(p.value(woundNames...)), "()* ")
	if strings.HasPrefix(text, "+") {
		return 0, word(text).count()
	}
	return word(text).count(), 0
}

// woundsOf returns the wounds of a unit's usual model, or 0 if the file has none.
func (d *draft) woundsOf(name string, unit, usual *selection, models []*selection) int {
	profiles := wounded(usual)
	if profiles == nil {
		profiles = wounded(unit)
	}
	if profiles == nil {
		profiles = wounded(slices.DeleteFunc(unit.all(), func(s *selection) bool { return s.Type.is("mount") })...)
	}
	if profiles == nil {
		return 0
	}
	// A rider's profile and a mount's often stand side by side.
	if named := slices.DeleteFunc(slices.Clone(profiles), func(p profile) bool { return !alike(p.Name, usual.Name) }); len(named) > 0 {
		profiles = named
	}
	wounds := slices.Max(ownWounds(profiles))
	others := slices.Concat(profiles, wounded(slices.DeleteFunc(slices.Clone(models), func(s *selection) bool { return s == usual })...))
	if slices.ContainsFunc(ownWounds(others), func(n int) bool { return n != wounds }) {
		d.warn("The profiles of %s differ in their wounds, so %d for each model is a guess.", fault.Quote(name), wounds)
	}
	for _, part := range unit.all() {
		for _, p := range part.Profiles {
			if _, added := p.wounds(); added > 0 {
				d.warn("The wounds of %s include %d from %s.", fault.Quote(name), added, fault.Quote(string(p.Name)))
				return wounds + added
			}
		}
	}
	return wounds
}

// wounded lists the profiles that have wounds of their own.
func wounded(selections ...*selection) (profiles []profile) {
	for _, s := range selections {
		for _, p := range s.Profiles {
			if own, _ := p.wounds(); own > 0 {
				profiles = append(profiles, p)
			}
		}
	}
	return profiles
}

func ownWounds(profiles []profile) []int {
	wounds := make([]int, len(profiles))
	for i, p := range profiles {
		wounds[i], _ = p.wounds()
	}
	return wounds
}

// alike is true of "Saurus Warriors" and "Saurus Warrior".
func alike(a, b word) bool {
	return strings.TrimSuffix(a.key(), "s") == strings.TrimSuffix(b.key(), "s")
}

// typeOf returns a unit's troop type, or "". A character who rides takes the mount's.
func (d *draft) typeOf(name string, unit, usual *selection) string {
	kind := cmp.Or(troopType(unit.troopTypes()), troopType(usual.troopTypes()), troopType(unit.categories()), troopType(usual.categories()))
	for _, part := range unit.all() {
		if part.Type.is("mount") && (kind == "" || kind == "infantry") {
			if ridden := cmp.Or(troopType(part.troopTypes()), troopType(part.categories())); ridden != "" && ridden != kind {
				d.warn("%s is given the type of the mount, %s: %s.", fault.Quote(name), fault.Quote(string(part.Name)), ridden)
				return ridden
			}
		}
	}
	return kind
}

func (s *selection) troopTypes() (labels []word) {
	for _, p := range s.Profiles {
		// A weapon has a "Type" too, but no wounds.
		if labels = append(labels, p.value("trooptype", "unittype")); p.value(woundNames...) != "" {
			labels = append(labels, p.value("type"))
		}
	}
	return labels
}

func (s *selection) categories() (labels []word) {
	for _, c := range s.Categories {
		labels = append(labels, c.Name)
	}
	return labels
}
