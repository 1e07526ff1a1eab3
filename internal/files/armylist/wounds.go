package armylist

import (
	"cmp"
	"maps"
	"slices"

	"skald/internal/fault"
)

// mostProfiles is how many of a unit's profiles are compared with each of its models.
const mostProfiles = 30

// statLine is a profile that has wounds of its own.
type statLine struct {
	name   []string // its stems
	wounds int
}

// wounded lists the profiles of some selections that have wounds of their own.
func wounded(selections ...*selection) (lines []statLine) {
	for _, s := range selections {
		for _, p := range s.Profiles {
			if own, _ := p.wounds(); own > 0 && len(lines) < mostProfiles {
				lines = append(lines, statLine{p.Name.plain().stems(), own})
			}
		}
	}
	return lines
}

// woundsOf returns the wounds of each of a unit's models, or 0 if the file has none.
func (d *draft) woundsOf(name string, unit *selection, models []model) int {
	all := wounded(slices.DeleteFunc(unit.all(), func(s *selection) bool { return s.Type.is("mount") })...)
	if all == nil {
		return 0
	}
	if models == nil {
		models = []model{{unit, 1}}
	}
	heads := map[int]int{} // models, by their wounds
	for _, m := range models {
		heads[m.wounds(all)] += m.count
	}
	wounds := slices.MaxFunc(slices.Collect(maps.Keys(heads)), func(a, b int) int { return cmp.Or(heads[a]-heads[b], a-b) })
	if own := ownWounds(unit, models, all); own > 0 && (len(heads) > 1 || unit.Type.is("model")) {
		wounds, heads[own] = own, 1
	}
	if len(heads) > 1 {
		d.warn("The models of %s differ in their wounds, so %d for each is a guess.", fault.Quote(name), wounds)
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

// ownWounds returns those of the unit's own profile, or 0: the one that it is named after, else one on it that is no model's.
func ownWounds(unit *selection, models []model, all []statLine) int {
	name := unit.Name.plain().stems()
	if i := slices.IndexFunc(all, func(line statLine) bool { return slices.Equal(line.name, name) }); i >= 0 {
		return all[i].wounds
	}
	within := slices.DeleteFunc(slices.Clone(all), func(line statLine) bool { return shared(line.name, name) < max(len(line.name), 1) })
	if len(within) == 1 {
		return within[0].wounds
	}
	onUnit := wounded(unit)
	if len(onUnit) != 1 || slices.ContainsFunc(models, func(m model) bool { return likest(m.Name, onUnit) > 0 }) {
		return 0
	}
	return onUnit[0].wounds
}

// wounds looks among the model's profiles, where a mount's often stands beside the rider's, and then among the unit's.
func (m model) wounds(ofUnit []statLine) int {
	byWounds := func(a, b statLine) int { return a.wounds - b.wounds }
	if own := wounded(m.selection); own != nil {
		return cmp.Or(likest(m.Name, own), slices.MaxFunc(own, byWounds).wounds)
	}
	if m.count > 1 { // followers are the weaker
		return cmp.Or(likest(m.Name, ofUnit), slices.MinFunc(ofUnit, byWounds).wounds)
	}
	return cmp.Or(likest(m.Name, ofUnit), slices.MaxFunc(ofUnit, byWounds).wounds)
}

// likest returns the wounds of the profile whose name is most like a model's, or 0 if they have no word in common.
func likest(model word, lines []statLine) int {
	name := model.plain().stems()
	best := slices.MaxFunc(lines, func(a, b statLine) int {
		return cmp.Or(shared(a.name, name)-shared(b.name, name), len(b.name)-len(a.name))
	})
	if shared(best.name, name) == 0 {
		return 0
	}
	return best.wounds
}

func shared(some, others []string) (count int) {
	for _, stem := range some {
		if slices.Contains(others, stem) {
			count++
		}
	}
	return count
}
