package game_test

import (
	"testing"

	"skald/internal/fault"
	"skald/internal/ruletest"
)

func matched(t *testing.T, mission string) *ruletest.Game {
	t.Helper()
	return ruletest.Given(t, "scenario matched/"+mission+"\nplayer Amber\nunit scouts\nplayer Jade\nstart")
}

func TestASharedCapHoldsForTheRoundAndForTheGame(t *testing.T) {
	matched(t, "crossroads").When("hold north Amber", "hold west Amber", "hold centre Amber", "hold east Amber").
		When("end-turn", "end-turn", "end-turn").Then("Amber vp=15").
		When("bank Amber 30").Then("Amber vp=45").
		When("end-turn", "end-turn").Then("Amber vp=50").
		When("bank Amber 30", "score Amber Survey").Then("Amber vp=52").
		Refuses(fault.Impossible, "bank Amber 1 into=cp")
}

func TestACardLeavesTheDeckOnce(t *testing.T) {
	g := matched(t, "crossroads").When("draw Amber").ThenSpelled(`draw Amber "Dug In"`).
		Refuses(fault.Impossible, `draw Amber "dug in"`, `score Amber "Dug In" 5`).
		When(`draw Jade "Dug In"`, `discard Amber "Dug In"`).
		Refuses(fault.Impossible, `draw Amber "Dug In"`, `score Amber "Dug In"`).
		Refuses(fault.Malformed, "score Amber Ours", "score Amber Ours 21")
	for range 11 {
		g.When("draw Amber")
		hand := g.Board.Seat("p1").Cards
		g.When(`discard Amber "` + hand[len(hand)-1].Card + `"`)
	}
	g.Refuses(fault.Impossible, "draw Amber")
	playing(t).Refuses(fault.Impossible, "draw Amber")
}

func TestAPolygonHoldsItsEdgeAndIsMirrored(t *testing.T) {
	for spot, place := range map[string]string{
		"15,22": "Amber:deployment", "16,22": "table", "1,40": "Amber:deployment", "45,22": "Jade:deployment", "44,22": "table",
	} {
		matched(t, "corner-to-corner").When("move scouts " + spot).Then("scouts place=" + place)
	}
}

func TestAUnitIsDestroyedInOneTurnOfOneRound(t *testing.T) {
	ruletest.GivenScenario(t, `{format: 1, id: test, name: Test, score: [
		{rule: Turn, points: "count(enemy.units, .destroyedThisTurn)"},
		{rule: Round, points: "10 * count(enemy.units, .destroyedThisRound)"}]}`,
		"scenario test\nplayer Amber\nplayer Jade\nunit orcs\nunit dogs\nstart").
		When("destroy orcs", "exit dogs").Then("Amber vp=11").
		When("end-turn").Then("Amber vp=10").
		When("end-turn").Then("Amber vp=0")
}
