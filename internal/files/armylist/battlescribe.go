package armylist

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
)

// roster is BattleScribe's tree, which New Recruit also writes as JSON.
type roster struct {
	XMLName xml.Name `json:"-"`
	Name    word     `json:"name"   xml:"name,attr"`
	Costs   []cost   `json:"costs"  xml:"costs>cost"`
	Forces  []force  `json:"forces" xml:"forces>force"`
}

type force struct {
	Selections []selection `json:"selections" xml:"selections>selection"`
	Forces     []force     `json:"forces"     xml:"forces>force"`
	// BattleScribe 2.00 files a force's selections under its categories.
	Filed []selection `json:"-" xml:"categories>category>selections>selection"`
}

type selection struct {
	ID         word        `json:"id" xml:"id,attr"`
	Name       word        `json:"name"       xml:"name,attr"`
	CustomName word        `json:"customName" xml:"customName,attr"`
	Type       word        `json:"type"       xml:"type,attr"`
	Number     word        `json:"number"     xml:"number,attr"`
	Costs      []cost      `json:"costs"      xml:"costs>cost"`
	Profiles   []profile   `json:"profiles"   xml:"profiles>profile"`
	Categories []category  `json:"categories" xml:"categories>category"`
	Selections []selection `json:"selections" xml:"selections>selection"`
}

type cost struct {
	Name  word `json:"name"  xml:"name,attr"`
	Value word `json:"value" xml:"value,attr"`
}

type category struct {
	Name word `json:"name" xml:"name,attr"`
}

func (d *draft) readRoster(r *roster) {
	d.name = string(r.Name)
	d.readForces(r.Forces)
	if stated, given := points(r.Costs); given {
		d.checkTotal(stated)
	}
}

func (d *draft) readForces(forces []force) {
	for _, f := range forces {
		for _, s := range slices.Concat(f.Selections, f.Filed) {
			if models := s.models(); (s.Type.is("unit", "model") || models != nil) && !s.isSetting() {
				d.readUnit(&s, models)
			} else if spent := s.cost(); spent != 0 {
				d.apart += spent
				d.warn("%s is no unit, so its %s points are in the total but in no unit's cost.", fault.Quote(string(s.Name)), battlelog.FormatCost(spent))
			}
		}
		d.readForces(f.Forces)
	}
}

func (d *draft) readUnit(s *selection, models []model) {
	u := draftUnit{name: cmp.Or(strings.TrimSpace(string(s.CustomName)), string(s.Name)), cost: s.cost()}
	u.source, u.models = string(s.ID), max(headcount(models), 1)
	// The most numerous model stands for the unit.
	usual := s
	if models != nil {
		usual = slices.MaxFunc(models, func(a, b model) int { return a.count - b.count }).selection
	}
	u.wounds, u.kind = d.woundsOf(u.name, s, models), d.typeOf(u.name, s, usual)

	crewed := u.kind == "war-machine"
	for _, part := range s.all() {
		// A unit may itself be called Warlord, without being the army's.
		if role := roleOf(part.Name); role != "" && (role != leader || part != s && !part.Type.is("unit", "model")) {
			u.flag(role)
		}
		for _, c := range part.Categories {
			if role := roleOf(c.Name); role == battleStandard || role == leader && !part.Name.is("warlord") {
				u.flag(role)
			}
		}
		crewed = crewed || part.isCrew()
	}
	if slices.ContainsFunc(s.Categories, func(c category) bool { return c.Name.is(characterWords...) }) {
		u.markCharacter()
	}
	if crewed {
		d.warn("%s has a crew, so its count of models, %d, is a guess.", fault.Quote(u.name), u.models)
	}
	d.units = append(d.units, u)
}

// markCharacter leaves the leader alone, who is a character already.
func (u *draftUnit) markCharacter() {
	if !slices.Contains(u.flags, leader) {
		u.flag(character)
	}
}

// points finds the points among costs of other kinds, such as dice or power.
func points(costs []cost) (sum int, given bool) {
	for _, c := range costs {
		if c.Name.is("pts", "points") {
			sum, given = sum+hundredths(c.Value.number()), true
		}
	}
	return sum, given
}

// cost adds the children's, since a selection's own leaves them out. It allows for its number already.
func (s *selection) cost() (sum int) {
	for _, part := range s.all() {
		own, _ := points(part.Costs)
		sum += own
	}
	return sum
}

// all lists the selection and everything within it.
func (s *selection) all() []*selection {
	parts := []*selection{s}
	for i := 0; i < len(parts); i++ {
		for j := range parts[i].Selections {
			parts = append(parts, &parts[i].Selections[j])
		}
	}
	return parts
}

// isCrew goes by names: New Recruit gives the type "crew" to a regiment's champion and musician too.
func (s *selection) isCrew() bool {
	crew := func(name word) bool { return strings.Contains(strings.ToLower(string(name)), "crew") }
	return crew(s.Name) || slices.ContainsFunc(s.Profiles, func(p profile) bool { return crew(p.Name) && p.value(woundNames...) != "" }) ||
		slices.ContainsFunc(s.Categories, func(c category) bool { return crew(c.Name) && s.Type.is("crew") })
}
