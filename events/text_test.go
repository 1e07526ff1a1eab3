package events_test

import (
	"testing"

	"skald/events"
)

func TestAPlayerIsSpelledByNameAndAUsersBracesStay(t *testing.T) {
	for _, written := range []string{"", "{", "}", "{p1}", "{{p1}}", "a{"} {
		text := events.Literal(written) + events.PlayerID("p2").Text() + events.Literal(written)
		got := text.Spell(func(id events.PlayerID) string { return "{" + string(id) + " Jade" })
		if want := written + "{p2 Jade" + written; got != want {
			t.Errorf("%q spells as %q, want %q", text, got, want)
		}
	}
}

func TestARefComesApartAsItWasMade(t *testing.T) {
	for _, player := range []events.PlayerID{"", "p2"} {
		if owner, name := player.Ref("track").Split(); owner != player || name != "track" {
			t.Errorf("the track of %q is the %s of %q", player, name, owner)
		}
	}
}

func TestPinnedRulesDifferWhereverTheirTextsDo(t *testing.T) {
	one := events.RulesPinned{ScenarioText: "ab", SystemText: "c"}
	for _, other := range []events.RulesPinned{{ScenarioText: "a", SystemText: "bc"}, {ScenarioText: "ab"}, {ScenarioText: "c", SystemText: "ab"}} {
		if one.Hash() == other.Hash() {
			t.Errorf("%+v has the hash of %+v", other, one)
		}
	}
}
