package web_test

import (
	"strings"
	"testing"
)

func TestACorrectedRowIsOfferedAndAStalePreviewShownAfresh(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	const head = "date,player1,player2,score1,score2\n"
	c.Must("results", "import", c.File("old.csv", head+"2026-03-08,Amber,Jade,45,20\n"))
	organiser := c.laptop(c.server.Key)
	organiser.open("/c/club/files")
	organiser.upload("#results", c.File("new.csv", head+"2026-03-08,Amber,Jade,20,45\n2026-03-09,Amber,Jade,1,1\n2026-03-09,Onyx,bye,,\n"))
	organiser.tap("#results", "Look it over")
	organiser.sees("#results .note", "may be game g1")
	organiser.tap("#results", "It is another game")
	organiser.sees("#results h3", "2 games to add")
	organiser.tap("#results", "It is a correction")
	organiser.sees("#results h3", "1 game to add, 1 to correct")

	c.Must("results", "import", c.File("other.csv", head+"2026-03-09,Amber,Jade,1,1\n"))
	organiser.tap("#results", "Import 1 game and correct 1")
	organiser.sees("#results .refusal", "nothing was stored")
	organiser.tap("#results", "Correct 1 game")
	organiser.sees("#standings", "Onyx")
	if g := c.Game("game", "show", "g1"); g.Outcome().String() != "Amber 20, Jade 45: a victory for Jade" {
		t.Errorf("the game is %s", g.Outcome())
	}
}

func TestAPastedListIsCheckedBeforeItIsStoredAndThenMended(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "jewel-of-lustria")
	c.Must("player", "add", "Amber", "Jade")
	amber := c.phone(c.Invite("Amber").Code)
	amber.tap("#roster", "Upload an army list")
	amber.fill("#upload [name=pasted]", "Captain [180 pts]\n- General\n10 Archers [9000 pts]")
	amber.tap("#upload", "Look it over")
	amber.sees("#upload .refusal", "its limit is")
	amber.fill("#upload [name=pasted]", "Captain [180 pts]\n- General\n10 Archers [160 pts]\n- Standard bearer")
	amber.tap("#upload", "Look it over")
	amber.sees("#upload .note", "cannot fight without a type")
	amber.tap("#upload", "Store it as the roster")

	amber.fill(`#types [name="type.captain"]`, "cavalry")
	amber.fill(`#types [name="type.archers"]`, "infantry")
	amber.tap("#types", "Store the types")
	amber.lacks("#types")
	amber.tap("#roster", "Change a unit")
	amber.tap("#change-unit", "Archers")
	amber.tap("#change-unit [data-key=archers]", "standard")
	amber.tap("#change-unit [data-key=archers]", "Change it")
	amber.lacks("#change-unit [data-key=archers] [name=had]")
	want := "unit captain type=cavalry cost=180 leader name=Captain\nunit archers type=infantry models=10 cost=160 name=Archers"
	if got := strings.TrimSpace(c.Must("roster", "show", "Amber", "--lines")); got != want {
		t.Errorf("the roster is\n%s", got)
	}

	organiser := c.laptop(c.server.Key)
	organiser.open("/c/club/organise")
	organiser.tap("#round", "Choose who meets whom")
	organiser.fill("#by-hand [name=table0]", "Jade")
	organiser.tap("#round", "Pair round")
	organiser.sees("#round", "Amber")
	organiser.lacks("#by-hand")
}
