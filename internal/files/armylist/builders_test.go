package armylist_test

import (
	"fmt"
	"strings"
	"testing"
)

// brief gives each unit as NAME models×wounds cost flags.
func brief(content string) string {
	list, err := read(content)
	if err != nil {
		return err.Error()
	}
	var units []string
	for _, u := range list.Units {
		units = append(units, strings.TrimSpace(fmt.Sprintf("%s %d×%d %v %s", u.Name, u.Models, u.Wounds, u.Cost, strings.Join(u.Flags, " "))))
	}
	return strings.Join(units, "; ")
}

// chosen writes a selection. What it holds are selections, or profiles as NAME=WOUNDS.
func chosen(kind string, number int, name string, holds ...string) string {
	var profiles, parts string
	for _, held := range holds {
		if strings.HasPrefix(held, "<") {
			parts += held
			continue
		}
		profile, wounds, _ := strings.Cut(held, "=")
		profiles += fmt.Sprintf(`<profile name=%q typeName="Unit"><characteristics><characteristic name="W">%s</characteristic>
			</characteristics></profile>`, profile, wounds)
	}
	return fmt.Sprintf(`<selection type=%q number="%d" name=%q><profiles>%s</profiles><selections>%s</selections></selection>`,
		kind, number, name, profiles, parts)
}

func TestBattleScribesModelsAndWounds(t *testing.T) {
	for _, c := range []struct{ selections, want string }{
		{chosen("unit", 1, "Guards", chosen("model", 4, "10 Guards")), "Guards 40×1 0"},
		{chosen("unit", 1, "Guards", chosen("upgrade", 2, "5 Guards"), chosen("upgrade", 1, "2 Hand weapons")), "Guards 10×1 0"},
		{chosen("unit", 1, "Guards", chosen("model", 1, "10 Guards", chosen("upgrade", 1, "Prime", "Prime=1"))), "Guards 10×1 0"},
		{chosen("unit", 1, "20 Guards"), "20 Guards 20×1 0"},
		{chosen("unit", 1, "Watch", "Warden Captain=3", "Warden=2", chosen("upgrade", 1, "Warden Captain"),
			chosen("upgrade", 4, "Warden w/ Spear"), chosen("upgrade", 5, "Shield")), "Watch 5×2 0"},
		{chosen("unit", 1, "Seer", chosen("model", 1, "Seer", "Seer=4"), chosen("model", 2, "Acolyte", "Acolyte=1")), "Seer 3×4 0"},
		{chosen("model", 1, "Old Seer", "Oracle=4", chosen("model", 1, "Familiar", "Familiar=1")), "Old Seer 1×4 0"},
		{chosen("unit", 1, "Mob", "Boss=2", "Spearman=1", chosen("model", 1, "Boss"), chosen("model", 9, "Spearmen with Shields")), "Mob 10×1 0"},
		{chosen("unit", 1, "Mob", "Boss=2", "Grunt=1", chosen("model", 1, "Boss"), chosen("model", 9, "Lads")), "Mob 10×1 0"},
		{chosen("unit", 1, "Mob", chosen("model", 3, "Ogre", "Ogre=3"), chosen("model", 2, "Bow", "Lad=1"),
			chosen("model", 2, "Axe", "Lad=1")), "Mob 7×1 0"},
		{chosen("unit", 1, "Allegiance", chosen("upgrade", 1, "Order")) + chosen("model", 1, "Battle Size") +
			chosen("upgrade", 1, "Manifestation Lore", chosen("unit", 1, "Portal", chosen("model", 1, "Portal"))) +
			chosen("unit", 1, "Wild Wood") + chosen("model", 1, "Game Warden", "Game Warden=2"), "Wild Wood 1×1 0; Game Warden 1×2 0"},
	} {
		if got := brief("<roster><forces><force><selections>" + c.selections + "</selections></force></forces></roster>"); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestOldWorldBuildersOwnNamesAlliesAndOptionsThatAreAlwaysActive(t *testing.T) {
	const charm = `"items": [{"selected": [{"points": 10, "perUnitPoints": 30}]}]`
	got := brief(`{"armyComposition": "knights", "characters": [{"name_en": "Captain", "name": "Sir Amber", "points": 100, "options": [
		{"points": 1, "alwaysActive": true}, {"points": 2, "alwaysActive": true, "armyComposition": "knights"},
		{"points": 4, "alwaysActive": true, "armyComposition": ["city", "knights"]},
		{"points": 8, "alwaysActive": true, "armyComposition": "city"}]}],
		"allies": [{"name_en": "Thane", "unitType": "characters", ` + charm + `}, {"name_en": "Miners", "unitType": "core", ` + charm + `}]}`)
	if want := "Sir Amber 1×1 107 character; Thane 1×1 10 character; Miners 1×1 30"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

const pasted = `===
Amber's Host [1340 pts]
Some Game, Some Army
===

++ Characters [180 pts] ++

Captain [180 pts]
- Shield
- General

++ Core Units [1160 pts] ++

10 Archers [1160 pts]
- Standard bearer [War Banner]

---
Created with a builder
`

func TestAPastedListReadsTheSameInEveryStyle(t *testing.T) {
	for style, content := range map[string]string{
		"plain":       pasted,
		"from a chat": "```\r\n" + strings.NewReplacer("\n", " \r\n", "- ", "• ", " [", "\u00a0[").Replace(pasted) + "```",
		"compact": "++ Characters [180 pts] ++\nCaptain [180 pts]\n(Shield, General)\n" +
			"++ Core [1160 pts] ++\n10 Archers [1160 pts]\n(Standard bearer)",
		"Markdown": "## Host [1340 pts]\nSome Game\n\n### Characters [180 pts]\n- Captain [180 pts]\n -# (Shield, General)\n" +
			"### Core [1160 pts]\n- 10 Archers [1160 pts]\n -# (Standard bearer)\n\n*Created with a builder*",
		"with other costs": "++ Host [9 PL, 1,340pts] ++\n+ HQ +\nCaptain [4 PL, 180pts]: Shield, Warlord\n+ Troops +\n" +
			"Archers [1,160pts]: Standard Bearer\n. 10x Archer: 10x Bow\n++ Total: [1,340pts] ++",
		"capitals": "Host (1340 points)\nLarge game (2000 points)\nCHARACTERS\nCaptain (180 points)\n • Warlord\n" +
			"OTHERS\nArchers (1160 points)\n • 10x Archer\n • 1x Standard bearer",
		"typed":         "Captain [180 pts]\n- General\n10x Archers [1160 pts]\n- Standard bearer",
		"no brackets":   "Captain - 180 pts\n- General\n10 Archers: 1,160pts\n- Standard bearer\nTotal: 1340 points",
		"typed, titled": "Host [1340 pts]\nCaptain [180 pts]\n- General\n10x Archers [1160 pts]\n- Standard bearer",
	} {
		if got, want := brief(content), "Captain 1×1 180 leader; Archers 10×1 1160 standard"; got != want {
			t.Errorf("%s: got %s", style, got)
		}
	}
	if got := brief("++ Core ++\n10 Archers\n- Bows\n[Archer] M(5) W(2)\n---\nCreated with a builder"); got != "Archers 10×2 0" {
		t.Errorf("without points: got %s", got)
	}
	if list := must(read(strings.Replace(pasted, "1340", "1400", 1))); !strings.Contains(list.Warnings[0], "total as 1400") {
		t.Errorf("a wrong total is not said: %q", list.Warnings)
	}
}

func TestJSONFromAChatIsReadAndAPriceThatIsNoNumberIsSaid(t *testing.T) {
	list := must(read("```json\n" + `{"core": [{"name_en": "Riders", "points": "n/a"}]}` + "\n```\n"))
	if !strings.Contains(list.Warnings[0], `"Riders" has a price of "n/a"`) {
		t.Errorf("the warnings are %q", list.Warnings)
	}
}
