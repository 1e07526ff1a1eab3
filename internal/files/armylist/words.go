package armylist

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"skald/internal/files/sheet"
	"skald/internal/rules/battlelog"
)

// word is a value that list builders write now as a string, now as a number.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	switch {
	case bytes.HasPrefix(data, []byte(`"`)):
		return json.Unmarshal(data, (*string)(w))
	case bytes.ContainsAny(data[:1], "-0123456789"):
		*w = word(data)
	}
	return nil
}

func (w word) key() string { return sheet.Key(string(w)) }

func (w word) is(keys ...string) bool { return slices.Contains(keys, w.key()) }

// plain leaves the count and the gear out of a name: "10 Guards w/ Spears" gives "Guards".
func (w word) plain() word {
	_, name := counted(w)
	text := strings.ToLower(string(name))
	for _, gear := range []string{" w/", " with ", " (", " ["} {
		text, _, _ = strings.Cut(text, gear)
	}
	return word(text)
}

// stems lists the first words of a name, each in a form that is the same for one and for several.
func (w word) stems() (stems []string) {
	const most = 8
	for part := range strings.FieldsFuncSeq(string(w), func(r rune) bool { return r == ' ' || r == '-' || r == '/' }) {
		stem := sheet.Key(part)
		for _, ending := range [][2]string{{"men", "man"}, {"ves", "f"}, {"ies", "y"}, {"ches", "ch"}, {"s", ""}, {"z", ""}} {
			if root, found := strings.CutSuffix(stem, ending[0]); found {
				stem = root + ending[1]
				break
			}
		}
		if stem != "" && len(stems) < most {
			stems = append(stems, stem)
		}
	}
	return stems
}

// gist is equal for "Warden", "10 Wardens" and "Warden w/ Spear".
func (w word) gist() string { return strings.Join(w.plain().stems(), " ") }

// characterWords head the part of a list that holds its characters.
var characterWords = []string{
	"character", "characters", "hero", "heroes", "lord", "lords", "charaktere", "charaktermodelle", "personnages", "personajes", "personaggi",
}

// number is 0 for a word that is none.
func (w word) number() float64 {
	n, err := strconv.ParseFloat(strings.TrimSpace(string(w)), 64)
	if err != nil || math.IsNaN(n) {
		return 0
	}
	return max(-2*battlelog.Largest, min(n, 2*battlelog.Largest))
}

func (w word) count() int { return max(0, int(w.number())) }

// roleOf returns the flag that an option gives its unit, if any.
func roleOf(option word) string {
	name, _, _ := strings.Cut(string(option), "(")
	switch key := sheet.Key(name); {
	case slices.Contains([]string{"general", "armygeneral", "thegeneral", "warlord"}, key):
		return leader
	case key == "bsb" || key == "battlestandard" || strings.Contains(key, "battlestandardbearer"):
		return battleStandard
	case key == "standard" || strings.HasSuffix(key, "standardbearer") || strings.HasSuffix(key, "bannerbearer") || key == "fullcommand":
		return standard
	}
	return ""
}

// troopTypes turns the troop types of several games and editions into Skald's.
var troopTypes = []struct {
	kind      string
	spellings []string
}{
	{"monstrous-infantry", []string{"monstrousinfantry", "monstrousbeast", "mi", "mb"}},
	{"monstrous-cavalry", []string{"monstrouscavalry", "mc"}},
	{"war-machine", []string{"warmachine", "artillery", "wm"}},
	{"chariot", []string{"chariot", "lightchariot", "heavychariot", "ch"}},
	{"monster", []string{"monster", "behemoth", "monstrouscreature", "mo"}},
	{"swarm", []string{"swarm", "sw"}},
	{"cavalry", []string{"cavalry", "lightcavalry", "heavycavalry", "fastcavalry", "mounted", "ca"}},
	{"war-beast", []string{"warbeast", "beast", "wb"}},
	{"infantry", []string{"infantry", "regularinfantry", "heavyinfantry", "in"}},
}

// troopType returns the type that some labels name, or "". Of several, the more particular wins.
func troopType(labels []word) string {
	keys := make([]string, len(labels))
	for i, label := range labels {
		name, _, _ := strings.Cut(string(label), "(")
		keys[i] = strings.TrimSuffix(sheet.Key(name), "s")
	}
	for _, troop := range troopTypes {
		if slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(troop.spellings, key) }) {
			return troop.kind
		}
	}
	return ""
}
