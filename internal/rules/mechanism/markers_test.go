package mechanism_test

import (
	"testing"

	"skald/internal/fault"
)

func TestCarryingBarsSomeStatesAndDropsOnOthers(t *testing.T) {
	given(t, `
markers: {flag: {in: [hill]}}
mechanisms: [carrying: {marker: flag, never-by: [ghost], drops-on: [shaken]}]`).
		When("mark hounds ghost").Refuses(fault.Impossible, "take hounds flag").
		When("take spears flag", "move spears wood", "mark spears shaken").Then("flag holder= place=wood").
		When("take spears flag").Then("flag holder=spears")
}

func TestLightMarkersAreRecoveredByAnExit(t *testing.T) {
	given(t, `
markers: {coin: {count: 3, light: true, recoverable: true}, flag: {count: 2}}
score: [{rule: "{it}", each: markers('coin'), where: it.recoveredBy(me), points: 1}]`).
		When("take spears coin-1", "take spears flag-1", "take spears coin-2", "take riders coin-3").
		Refuses(fault.Impossible, "take spears flag-2").
		When("exit spears edge=side", "destroy riders").
		Then("Amber vp=2", "Jade vp=0", "coin-1 status=exited place= holder=", "flag-1 place=table holder=", "coin-3 status=active")
}

func TestABuriedMarkerTakesOneDigATurn(t *testing.T) {
	given(t, `
markers: {chest: {in: [hill]}}
mechanisms: [buried: {marker: chest, digs: 2}]`).
		When("dig spears").Then("spears place=hill").ThenReminds("1 of 2 digs", true).
		Refuses(fault.Impossible, "dig riders", "dig chest", "take spears chest", "move chest wood").
		When("end-turn", "dig riders", "end-turn").ThenReminds("digs", false).
		Refuses(fault.Impossible, "dig spears").
		When("take spears chest").Then("chest holder=spears states=")
}

func TestAFaceComesUpOnceAndOnlyOnTheFirstTake(t *testing.T) {
	given(t, `
markers: {box: {count: 3, in: [hill]}}
mechanisms: [face-down: {marker: box, faces: {gold: {name: Gold}, dust: {blank: true}, sand: {blank: true}}}]`).
		Refuses(fault.Impossible, "take spears box-1").
		Refuses(fault.UnknownName, "take spears box-1 face=glod").
		When("take spears box-1 FACE=Dust").ThenSpelled("take spears box-1 face=dust").Then("spears place=hill", "box-1 status=destroyed holder=").
		Refuses(fault.Impossible, "take spears box-2 face=dust").
		When("take spears box-2 face=gold", "drop box-2").Then("box-2 name=Gold").
		Refuses(fault.Impossible, "take riders box-2 face=gold", "take riders box-2 face=sand").
		When("take riders box-2").Then("box-2 holder=riders")
}

func TestAnOptionalFaceMayComeLaterButNeverChanges(t *testing.T) {
	given(t, `
markers: {box: {}}
mechanisms: [face-down: {marker: box, optional: true, faces: {gold: {name: Gold}, lead: {name: Lead}}}]`).
		When("take spears box", "drop box", "take riders box face=lead", "drop box").Then("box name=Lead").
		Refuses(fault.Impossible, "take spears box face=gold").
		When("take spears box face=lead")
}

func TestOnlyAPlayersKillingBlowSaysHow(t *testing.T) {
	given(t, `
markers: {beast: {wounds: 3}}
mechanisms: [killing-blow: {marker: beast, blows: [arrow, sword]}]`).
		When("wound beast 1 by=Amber blow=arrow", "destroy hounds blow=arrow").Then("beast states=").
		Refuses(fault.Impossible, "wound beast 2 by=Jade", "destroy beast by=Jade").
		When("destroy beast by=none blow=arrow").Then("beast status=destroyed states=").
		When("undo", "wound beast 9 blow=sword by=Jade").Then("beast by=Jade states=sword").ThenSpelled("wound beast 9 by=Jade blow=sword")
}
