package armylist

import (
	"cmp"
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
		labels = append(labels, p.value("trooptype", "unittype"))
		if p.value(woundNames...) != "" {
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
