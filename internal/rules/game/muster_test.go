package game_test

import (
	"fmt"
	"strings"
	"testing"

	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/ruletest"
)

func TestTheScenarioComesFirstAndOnce(t *testing.T) {
	ruletest.GivenScenario(t, skirmish, "").
		Refuses(fault.Impossible, "player Amber", "start").
		Refuses(fault.UnknownName, "scenario test/skirmish weather=wet", "scenario test/skirmish wether=foul").
		When("scenario Test/Skirmish Weather=FOUL").
		Then("game status=mustering weather=foul round=0").ThenSpelled("scenario test/skirmish weather=foul").
		Refuses(fault.Impossible, "scenario test/skirmish")
	mustering(t).Then("game weather=fair")
}

func TestAGameIsDatedOnceBeforeTheStart(t *testing.T) {
	mustering(t).
		Refuses(fault.Malformed, "played 08/03/2026", "played 2026-02-30", "played").
		When("played 2026-03-08").Then("game played=2026-03-08").
		Refuses(fault.Duplicate, "played 2026-03-09")
	playing(t).Refuses(fault.Impossible, "played 2026-03-08")
}

func TestTwoPlayersWithNamesOfTheirOwn(t *testing.T) {
	mustering(t, "player Amber faith=2").Then("Amber faith=2").
		Refuses(fault.Duplicate, "player AMBER").
		Refuses(fault.Malformed, "player none", "player Winner", `player " "`, "player Old Guard").
		Refuses(fault.UnknownName, "player Jade role=attacker", "player Jade gold=1").
		Refuses(fault.Impossible, "start").
		When("player Jade").Refuses(fault.Impossible, "player Onyx").
		When("start").Refuses(fault.Impossible, "player Onyx", "start")
}

func TestAUnitBelongsToThePlayerAboveIt(t *testing.T) {
	mustering(t).Refuses(fault.Impossible, "unit saurus").
		When("player Amber", "unit skink").
		Then("skink models=1 wounds=1 cost=0 dice=1 place=Amber:deployment").
		When("player Jade", `UNIT Wyrm Standard name="The Wyrm" cost=60.50 dice=2 wounds=12+4 models=2 leader`).
		Then(`wyrm models=2 wounds=32 cost=60.5 dice=2 flags=leader,standard name="The Wyrm" place=Jade:deployment`).
		ThenSpelled(`unit Wyrm models=2 wounds=12+4 cost=60.5 dice=2 leader standard name="The Wyrm"`).
		Refuses(fault.Duplicate, "unit SKINK", "unit relic", "unit charge-1").
		Refuses(fault.UnknownName, "unit a leeder", "unit a modles=2").
		Refuses(fault.Malformed, "unit", "unit a models=0", "unit a cost=1.234", "unit a dice=4", "unit a leader leader", "unit a models=1 models=1").
		Refuses(fault.TooLarge, "unit a models=1000000 wounds=2", "unit "+strings.Repeat("a", 61)).
		Refuses(fault.Impossible, "unit a owner=Jade", "unit a replaces=wyrm")
}

func TestAGameSystemNamesItsTypes(t *testing.T) {
	variant(t, "types: [infantry, cavalry]", "player Amber").
		Refuses(fault.Malformed, "unit a").Refuses(fault.UnknownName, "unit a type=infanty").
		When("unit a type=Cavalry").ThenSpelled("unit a type=cavalry")
}

func TestStartBeginsRoundOneWithTheFirstPlayer(t *testing.T) {
	mustering(t, armies).
		Refuses(fault.Impossible, "move saurus hill", "end-turn", "note early", "undo", "result Amber=1 Jade=0").
		Refuses(fault.UnknownName, "start first=Onyx").
		When("start first=jade").
		Then("game status=playing round=1 acting=Jade", "relic place=hill", "idol place=table wounds=5", "Jade:charge-2 place=table")
	playing(t).Then("game acting=Amber")
}

func TestStartChecksTheArmies(t *testing.T) {
	mustering(t, armies, "unit shaman leader").Refuses(fault.Impossible, "start")
}

func TestAUnitMayArriveDuringTheGame(t *testing.T) {
	playing(t).Refuses(fault.Impossible, "unit spiders").Refuses(fault.UnknownName, "unit spiders owner=Onyx").
		When("unit spiders owner=Amber models=4").Then("spiders place=table models=4").
		When("exit spiders").Then("Amber vp=4")
}

func TestAReplacementTakesOverPlaceFlagsAndMarkerButNotStates(t *testing.T) {
	playing(t, "take oldblood relic", "mark oldblood fleeing", "wound oldblood 1").
		Refuses(fault.Impossible, "unit dragon owner=Jade replaces=oldblood").
		When("unit dragon owner=Amber replaces=oldblood wounds=8 standard").
		Then("dragon place=hill flags=leader,standard states=", "relic holder=dragon", "oldblood status=replaced wounds=2 place=").
		ThenScore("Amber").
		Refuses(fault.Impossible, "move oldblood table", "unit again owner=Amber replaces=oldblood")
}

func TestTheLimitOnUnits(t *testing.T) {
	g := mustering(t, "player Amber")
	for i := range game.MaxUnits {
		g.When(fmt.Sprint("unit skink-", i))
	}
	g.Refuses(fault.TooLarge, "unit another")
}

func TestAFullGameTakesOnlyALineThatEndsIt(t *testing.T) {
	playing(t, strings.Repeat("note and on\n", game.MaxActions-9)).
		Refuses(fault.TooLarge, "note and on", "end-turn", "undo").
		When("end-game").
		Then("game result=draw").
		Refuses(fault.Impossible, "end-game")
}
