package names_test

import (
	"strings"
	"testing"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

func TestWhenTwoSpellingsAreOneName(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Amber", "AMBER", true},
		{"Jadé", "JADE\u0301", true},
		{"O’Nyx", "o'nyx", true},
		{"Straße", "STRASSE", true},
		{"Όνυξ", "ΌΝΥΞ", true},
		{"Jadé", "Jade", false},
		{"Old Guard", "OldGuard", false},
	} {
		if same := names.Key(c.a) == names.Key(c.b); same != c.same {
			t.Errorf("%s and %s are the same: %v", c.a, c.b, same)
		}
	}
}

func TestFindGivesTheChoiceAsItIsSpelledOrTheNearest(t *testing.T) {
	players := []string{"Amber", "Jade"}
	if got, err := names.Find("player", "jADE", players); got != "Jade" || err != nil {
		t.Errorf("found %q (%v)", got, err)
	}
	if _, err := names.Find("player", "Ambr", players); fault.CodeOf(err) != fault.UnknownName || !strings.HasSuffix(err.Error(), `Did you mean "Amber"?`) {
		t.Error(err)
	}
}

func TestWhichNamesAPlayerMayHave(t *testing.T) {
	for want, all := range map[fault.Code][]string{
		"":              {"A", "a.b *>", `"Jade" O'Nyx`, "翡翠", "یشم\u200cها", strings.Repeat("e\u0301", 60)},
		fault.Malformed: {"", " \u200b", "None", "WINNER", "a\x1b[31m", "a\nb", "a\u202eb", "a\u2028b", "a\xff"},
		fault.TooLarge:  {strings.Repeat("翡", 61)},
	} {
		for _, name := range all {
			if err := names.CheckPlayer(name); fault.CodeOf(err) != want {
				t.Errorf("%q: %v, want %q", name, err, want)
			}
		}
	}
}

func TestAListReadsAsASentence(t *testing.T) {
	players := []string{"Amber", "Jade", "Onyx"}
	for n, want := range []string{"", "Amber", "Amber and Jade", "Amber, Jade and Onyx"} {
		if got := names.And(players[:n]); got != want {
			t.Errorf("And of %d names is %q, want %q", n, got, want)
		}
	}
	if got, want := names.Or(players), "Amber, Jade or Onyx"; got != want {
		t.Errorf("Or is %q, want %q", got, want)
	}
}
