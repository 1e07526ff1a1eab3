package plain_test

import (
	"testing"

	"skald/internal/rules/formula/plain"
)

func TestFormulasInWords(t *testing.T) {
	speaker := plain.Speaker{Terms: map[string]string{
		"game.rematch": "any(me.recent(1), any(.opponents, # in game.opponents))",
		"game.good":    "game.won or game.drew",
		"game.loop":    "game.loop + game.loop",
	}}
	for formula, want := range map[string]string{
		"10 * d(2, 6)":                              "10 × 2D6",
		"2 * (me.wins + 1)":                         "2 × (your number of wins plus 1)",
		"game.won and me.rank > opponent.rank":      "you won and your opponent stood higher",
		"not (game.won or me.played >= 3)":          "you did not win and you have not played 3 games yet",
		"game.decisive and (game.won or game.lost)": "the result was decisive and (you won or you lost)",
		"game.good and not game.rematch":            "(you won or you drew) and it does not count as “rematch”",
		"pick(round, 500, 750)":                     "500 or 750 (round by round)",
		"me.lossStreak >= 2 ? 100 : 0":              "100 if you lost your last 2 games",
		"min(me.balance('battle-points'), 9)":       "the lower of your battle points and 9",

		"sum(me.games, .vp)": "", "game.loop": "", "not me.wins": "", "1 +": "",
	} {
		if got, ok := speaker.Say(formula); ok != (want != "") || ok && got != want {
			t.Errorf("%s: %q, %v", formula, got, ok)
		}
	}
	if got, _ := (plain.Speaker{Me: "the unit"}).Say("not me.destroyed and me.kills > 1"); got != "the unit was not destroyed and the unit’s number of kills is over 1" {
		t.Error(got)
	}
}
