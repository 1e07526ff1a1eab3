package game_test

import (
	"testing"

	"skald/internal/fault"
)

func TestARoundIsATurnOfEachPlayerAndTheLastEndsTheGame(t *testing.T) {
	playing(t, "end-turn").Then("game round=1 turn=2 acting=Jade").
		When("exit kroxigor", "end-turn").Then("game round=2 turn=1 acting=Amber winner= result=", "Amber vp=3 glory=0").
		When("end-turn", "end-turn").Then("game status=finished round=2 winner=Amber result=victory", "Amber glory=1 loot=0", "Jade glory=0")
}

func TestWhereTurnsAreSharedEndTurnEndsTheRound(t *testing.T) {
	variant(t, "turns: shared", armies, "start", "end-turn").Then("game round=2 acting=").
		When("end-turn").Then("game status=finished")
}

func TestBankedPointsStayAndEndGameBanksNone(t *testing.T) {
	playing(t, "move wolves hill", "end-turn").ThenScore("Jade").
		When("end-turn", "destroy wolves", "move warboss hill", "end-turn", "end-game").
		ThenScore("Jade", "+2 Held the hill in round 1 [10 12]").Then("game status=finished round=2 winner=Jade")
}

func TestACapAndAFloorAreLinesToo(t *testing.T) {
	playing(t, "gain Amber gold 14", "gain Jade gold 2", "destroy warboss").
		ThenScore("Amber", "+14 Gold [10]", "-4 That gives at most 10 [10]").
		ThenScore("Jade", "+2 Gold [11]", "-5 warboss fell [12]", "+3 A total never falls below zero []")
}

func TestWhatEachResultPays(t *testing.T) {
	playing(t, "exit saurus", "end-game").Then("game winner=Amber result=decisive", "Amber glory=2 loot=1", "Jade glory=0 loot=0")
	playing(t, "end-game").Then("game winner= result=draw drawn=Amber,Jade", "Amber glory=0", "Jade glory=0")
}

func TestAFinishedGameTakesOnlyUndoAndNote(t *testing.T) {
	playing(t, "end-game").
		Refuses(fault.Impossible, "exit saurus", "end-turn", "end-game", "concede Jade", "result Amber=1 Jade=0", "unit a owner=Jade", "roll wind").
		When("note Good game", "undo").Then("game status=finished").
		When("undo").Then("game status=playing result= actions=13")
}

func TestAConcessionWinsWhateverThePoints(t *testing.T) {
	playing(t, "exit saurus", "concede Amber").Then("game winner=Jade result=victory", "Amber vp=20 glory=0", "Jade vp=0 glory=1")
	playing(t, "exit saurus", "concede Jade").Then("game winner=Amber result=decisive")
	playing(t).Refuses(fault.UnknownName, "concede Onyx")
}

func TestAResultFromPaperReplacesTheComputedPoints(t *testing.T) {
	for line, outcome := range map[string]string{
		"result Amber=0 Jade=9":                      "winner=Jade result=victory",
		"result jade=10 amber=0":                     "winner=Jade result=decisive",
		"result Amber=0 Jade=0":                      "winner= result=draw",
		"result Amber=0 Jade=1 decisive":             "winner=Jade result=decisive",
		"result Amber=0 Jade=30 winner=Amber":        "winner=Amber result=victory",
		"result decisive winner=Jade Amber=0 Jade=0": "winner=Jade result=decisive",
	} {
		playing(t, "exit saurus", line).Then("game "+outcome, "Amber vp=0")
	}
	playing(t).
		Refuses(fault.Malformed, "result", "result Amber=1", "result Amber=1 Jade=-1", "result Amber=1 Jade=1 Amber=1", "result Amber=1 Jade=0 crushing").
		Refuses(fault.UnknownName, "result Amber=1 Onyx=1", "result Amber=1 Jade=1 winner=Onyx").
		Refuses(fault.Impossible, "result Amber=3 Jade=3 decisive")
}

func TestUndoReachesBackToTheStartAndNoFurther(t *testing.T) {
	playing(t).Refuses(fault.Impossible, "undo").
		When("casualties saurus 2", "exit saurus", "end-turn").
		Refuses(fault.Malformed, "undo 2").
		When("undo", "undo").Then("game acting=Amber", "saurus status=active models=18", "Amber vp=0").
		When("undo").Then("saurus models=20", "game actions=15").
		Refuses(fault.Impossible, "undo")
}
