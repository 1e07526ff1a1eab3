package armylist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"skald/internal/rules/battlelog"
)

// model is so many alike models of a unit.
type model struct {
	*selection
	count int
}

var leadingCount = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*([1-9]\d{0,2})\s?[x×]?\s+(\S.*)`) })

// counted splits "10 Guards" or "10x Guards". A name with no count gives 0.
func counted(name word) (int, word) {
	parts := leadingCount().FindStringSubmatch(string(name))
	if parts == nil {
		return 0, name
	}
	return word(parts[1]).count(), word(parts[2])
}

// asModel allows for blocks: four of "10 Guards" are forty.
func (s *selection) asModel() model {
	block, _ := counted(s.Name)
	return model{s, min(max(block, 1)*cmp.Or(s.Number, "1").count(), 2*battlelog.Largest)}
}

func headcount(models []model) (sum int) {
	for _, m := range models {
		sum += m.count
	}
	return sum
}

// models lists a unit's models, or nil if nothing in it is one.
func (s *selection) models() []model {
	models := s.innermost((*selection).isModel)
	if s.Type.is("model") || len(models) > 0 && models[0].selection != s {
		return models
	}
	if members := s.members(); members != nil {
		return members
	}
	if block, _ := counted(s.Name); block > 0 && s.Type.is("unit") {
		return []model{s.asModel()}
	}
	return models
}

func (s *selection) isModel() bool {
	return s.Type.is("model") || s.Type.is("upgrade") && slices.ContainsFunc(s.Profiles, profile.isUnit)
}

// innermost lists the selections that pass a test and hold no other that does. A block's champion is one of the block.
func (s *selection) innermost(test func(*selection) bool) (inner []model) {
	for i := range s.Selections {
		inner = append(inner, s.Selections[i].innermost(test)...)
	}
	if !test(s) {
		return inner
	}
	if block, _ := counted(s.Name); inner == nil || block > headcount(inner) {
		return []model{s.asModel()}
	}
	return inner
}

// members finds the models that are typed as upgrades: those named as one of the unit's profiles, or as a block of it.
func (s *selection) members() []model {
	profiles := map[string]bool{}
	for _, p := range s.Profiles {
		if p.isUnit() {
			profiles[p.Name.gist()] = true
		}
	}
	own := s.Name.gist()
	return s.innermost(func(part *selection) bool {
		if part == s || !part.Type.is("upgrade") {
			return false
		}
		block, _ := counted(part.Name)
		name := part.Name.gist()
		return profiles[name] || block > 0 && s.Type.is("unit") && (name == own || name == "model")
	})
}

// Some catalogues type a choice about the whole army as a unit. Its category or its name gives it away.
var (
	settingCategories = []string{"configuration", "armycomposition", "allegiance", "gameoptions", "gametype", "setup", "settings"}
	settingWords      = []string{
		"allegiance", "configuration", "setting", "option", "game", "size", "limit", "composition", "detachment", "faction",
		"subfaction", "formation", "battlepack", "strategy", "tactic", "triumph", "lore", "rule", "realm of battle",
	}
)

func (s *selection) isSetting() bool {
	if wounded(s) != nil {
		return false
	}
	if slices.ContainsFunc(s.Categories, func(c category) bool { return c.Name.is(settingCategories...) }) {
		return true
	}
	if s.cost() != 0 || slices.ContainsFunc(s.Selections, func(part selection) bool { return part.isModel() }) {
		return false
	}
	name := " " + strings.Join(s.Name.stems(), " ") + " "
	return slices.ContainsFunc(settingWords, func(setting string) bool { return strings.Contains(name, " "+setting+" ") })
}
