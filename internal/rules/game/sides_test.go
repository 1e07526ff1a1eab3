package game_test

import (
	"fmt"
	"testing"

	"skald/internal/fault"
	"skald/internal/ruletest"
)

func freeForAll(t *testing.T, lines ...string) *ruletest.Game {
	t.Helper()
	return variant(t, "seats: {most: 8}", armies, "player Onyx", "unit miners models=5").When(lines...)
}

func teams(t *testing.T, lines ...string) *ruletest.Game {
	t.Helper()
	return variant(t, "seats: {most: 4, teams: true, roles: [attacker, defender]}", lines...)
}

const twoAgainstOne = `
	player Onyx role=defender
	unit miners models=6
	player Amber role=attacker team=Raiders
	unit saurus models=4
	player Jade role=attacker
	unit wolves models=3
	start`

func TestTurnsGoRoundFromTheFirstPlayer(t *testing.T) {
	freeForAll(t, "start first=Jade").Then("game acting=Jade").
		When("end-turn").Then("game round=1 acting=Onyx").
		When("end-turn").Then("game round=1 acting=Amber").
		When("end-turn").Then("game round=2 acting=Jade")
}

func TestEightCanPlayAndNoMore(t *testing.T) {
	g := freeForAll(t)
	for i := 4; i <= 8; i++ {
		g.When(fmt.Sprint("player Pearl-", i))
	}
	g.Refuses(fault.Impossible, "player Pearl-9").
		When("start", "gain Pearl-8 gold", "end-game").Then("game winner=Pearl-8")
}

func TestAmongSeveralOpponentsNobodyIsPresumedToHaveDoneIt(t *testing.T) {
	freeForAll(t, "start", "destroy saurus", "destroy wolves by=Onyx").Then("saurus by=", "wolves by=Onyx")
}

func TestThoseWhoTieForMostDrawAndTheRestLose(t *testing.T) {
	freeForAll(t, "start", "exit wolves", "exit miners", "end-game").Then("game result=draw drawn=Jade,Onyx")
}

func TestThePlayerWhoConcedesCannotWinAndTheOthersPlayOn(t *testing.T) {
	freeForAll(t, "start", "exit saurus", "exit miners", "concede Amber").Then("game status=playing").
		Refuses(fault.Impossible, "concede Amber", "result Amber=9 Jade=0 Onyx=0 winner=Amber").
		Refuses(fault.Malformed, "result Jade=1 Onyx=0").
		When("end-game").Then("game winner=Onyx").
		When("undo", "concede Onyx").Then("game winner=Jade")
}

func TestEveryPlayerNeedsARoleAndEveryRoleAPlayer(t *testing.T) {
	teams(t, "player Amber role=attacker", "player Jade").Refuses(fault.Impossible, "start")
	teams(t, "player Amber role=attacker", "player Jade role=attacker").
		Refuses(fault.Impossible, "start").Refuses(fault.UnknownName, "player Onyx role=defendr").
		When("player Onyx role=defender").Refuses(fault.Impossible, "start first=Onyx").
		When("start first=Jade").Then("Amber team=attackers", "Onyx team=defenders")
	variant(t, "seats: {most: 3, roles: [attacker, defender]}", "player Amber role=attacker", "player Jade role=defender", "player Onyx role=defender").
		Refuses(fault.Impossible, "start")
}

func TestATeamHasOneNameOfItsOwn(t *testing.T) {
	teams(t, "player Amber role=attacker team=Red", "player Jade role=defender team=RED").Refuses(fault.Impossible, "start")
	teams(t, "player Amber role=attacker team=Red", "player Jade role=attacker team=Blue", "player Onyx role=defender").
		Refuses(fault.Impossible, "start")
}

func TestATeamTakesItsTurnAndWinsTogether(t *testing.T) {
	teams(t, twoAgainstOne).Then("game acting=Amber,Jade", "Jade team=Raiders").
		When("exit saurus", "exit wolves", "end-turn").Then("game acting=Onyx").
		When("exit miners", "end-game").
		Then("game winner=Raiders result=victory", "Amber vp=4 glory=1", "Jade vp=3 glory=1", "Onyx vp=6 glory=0")
}

func TestATeamConcedesTogetherAndWinsOnPaperByName(t *testing.T) {
	teams(t, twoAgainstOne, "concede Jade").Then("game winner=defenders", "Onyx glory=1").
		When("undo", "result Amber=0 Jade=0 Onyx=5 winner=raiders").Then("game winner=Raiders")
}
