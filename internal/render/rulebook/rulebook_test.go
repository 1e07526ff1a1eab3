package rulebook_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign/catalog"
	"skald/internal/plan"
	"skald/internal/render/rulebook"
)

func worded(t *testing.T, text string) string {
	t.Helper()
	p, err := plan.Pinned(text)
	if err != nil {
		t.Fatal(err)
	}
	var book strings.Builder
	for _, section := range rulebook.Of(p, map[string]string{"matched": "Matched play"}) {
		fmt.Fprintln(&book, section.Title)
		for _, point := range section.Points {
			fmt.Fprintln(&book, strings.Join(append([]string{"  " + point.Term + ": " + point.Says}, point.Formulas...), " FORMULA "))
		}
	}
	return book.String()
}

func TestAFileInPlainWords(t *testing.T) {
	got := worded(t, `format: 1
name: Ours
currencies: [hobby]
scenario-pays: false
pays: {win: {glory: 3}, draw: {glory: 1, loot: 1}}
claims:
  painted: {says: Units., made: between-games}
rules:
  - {rule: "Upset {opponent}", when: game.won and me.rank > opponent.rank, pays: {glory: d(3)}, most: {week: 4}}
  - {rule: Odd, at: finish, pays: {glory: "sum(me.games, .cp)"}}
  - {rule: Painted, claim: painted, pays: {hobby: 2 * amount}}
refuse: [{when: me.met(opponent) >= 2, because: Enough}]
army: {points: 500}
stages:
  - {name: League, rounds: 3, tables: challenges, games: 2, choose: [matched]}
  - {name: Final, tables: knockout, top: 2, pays: {win: {glory: 9}}, army: {points: 1000}}
titles:
  painter: {rank: [hobby], among: me.played >= 1}
`)
	want := `How it is played
  League: 3 rounds. You find your own opponents. You may play 2 games in a round. You choose a scenario from Matched play.
  Final: A knockout: whoever loses is out. The top 2 go into it. Play any game.
What you earn
  A win: 3 Glory.
  A draw: 1 Glory and 1 Loot.
  A bye: 1 Glory.
  A win by forfeit: 1 Glory.
  Upset an opponent: After a game, you get Glory equal to D3, if you won and your opponent stood higher. At most 4 a week.
  Odd: At the end, you get Glory equal to the amount below. FORMULA sum(me.games, .cp)
  A win, in Final: 9 Glory.
What you can claim
  Painted: Units. Claim it on your own page, and the organiser approves it. You get 2 Hobby for each.
Armies and limits
  Your army: Up to 500 points.
  No game: You cannot play if the two of you have had 2 games already.
  Your army, in Final: Up to 1000 points.
Who wins
  The winner: Whoever leads the standings at the end.
  The standings: Ranked by Glory, then wins, then draws.
  Painter: Ranked by Hobby. Counted only if you have played 1 game.
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryShippedCampaignIsWordedWithNoCode(t *testing.T) {
	for _, id := range catalog.Campaigns() {
		text, _ := catalog.Campaign(id)
		book := worded(t, text)
		for line := range strings.Lines(book) {
			if sentences, _, _ := strings.Cut(line, " FORMULA "); strings.ContainsAny(sentences, "{}%=<>") || strings.Contains(sentences, "..") {
				t.Errorf("%s: %s", id, line)
			}
		}
	}
}
