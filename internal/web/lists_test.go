package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"skald/internal/app"
)

func TestLongListsLeadOnToTheirOlderRows(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	sheet := "player 1,score 1,player 2,score 2\n"
	for i := range 52 {
		sheet += fmt.Sprintf("Amber,%d,Jade,1\n", 101+i)
	}
	c.Must("results", "import", c.File("results.csv", sheet))
	c.Import(race)
	r := c.reader(c.server.Key)
	for path, want := range map[string]struct{ has, lacks []string }{
		"/games":                     {[]string{"Under way", "Amber 152", "Amber 104", "Older games"}, []string{"Amber 103"}},
		"/games?skip=50":             {[]string{"Amber 103", "Amber 101"}, []string{"Amber 104", "Older games", "Under way"}},
		"/games?skip=50&player=Jade": {[]string{"Jade’s games", "Amber 101"}, []string{"Amber 104"}},
		"/player?name=Amber":         {[]string{"Back to the table", "Amber 152", "All games", "All entries"}, []string{"Amber 101"}},
		"/ledger?player=Amber":       {[]string{"g52"}, []string{"Older entries"}},
	} {
		text := r.page("/c/club" + path).first("main").text()
		for _, words := range want.has {
			if !strings.Contains(text, words) {
				t.Errorf("%s lacks %q", path, words)
			}
		}
		for _, words := range want.lacks {
			if strings.Contains(text, words) {
				t.Errorf("%s has %q", path, words)
			}
		}
	}
}

func TestAPageThatSpectatorsShareIsCurrentAndTheirsAlone(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	invitation, err := app.Invite.Call(t.Context(), c.server.App, app.Caller{Role: app.Organiser}, app.Guest{Role: app.Spectator})
	if err != nil {
		t.Fatal(err)
	}
	const game = "/c/club/games/g1"
	sees := func(code, words string) bool {
		return strings.Contains(c.reader(code).page(game).first("main").text(), words)
	}
	if !sees(invitation.Code, "Amber’s turn") || sees(invitation.Code, "Tap a unit") || !sees(c.Invite("Amber").Code, "Tap a unit") {
		t.Error("a spectator and a player do not each get their own page")
	}
	c.Must("act", "end-turn")
	if !sees(invitation.Code, "Jade’s turn") {
		t.Error("a spectator is shown the game as it was")
	}
	if status := c.reader("").status(http.MethodGet, game, nil); status != http.StatusUnauthorized {
		t.Errorf("a stranger is answered %d", status)
	}
}
