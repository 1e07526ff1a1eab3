package mechanism_test

import (
	"testing"

	"skald/internal/fault"
	"skald/internal/ruletest"
)

const twoTables = "tables: {more: {name: More, die: 6}, other: {name: Other, die: 6}}\nending: {rounds: 1}\n"

func TestOvertimeByFacesGivesOneRoundAtMost(t *testing.T) {
	given(t, twoTables+`mechanisms: [overtime: {roll: more, faces: 4-6}]`).
		Refuses(fault.Impossible, "roll more 4").
		When("end-turn", "note waiting").Then("game status=playing round=1 owed=1").
		Refuses(fault.Impossible, "end-turn", "move spears hill", "roll other 1", "unit late owner=Jade").
		When("roll more 3").Then("game status=finished round=1 owed=0").
		When("undo", "concede Jade").Then("game winner=Amber").
		When("undo", "roll more 4").Then("game status=playing round=2 owed=0").
		When("end-turn").Then("game status=finished round=2")
}

func TestOvertimeUntilATotalRollsAfterEveryRound(t *testing.T) {
	given(t, twoTables+`mechanisms: [overtime: {roll: more, until: 7}]`).
		When("end-turn", "roll more 3", "end-turn", "roll more 3", "end-turn").Then("game status=playing round=3").
		When("roll more 1").Then("game status=finished round=3")
}

func TestAHazardMarksOnALowFace(t *testing.T) {
	given(t, `
tables: {nerve: {name: Nerve, die: 6, keys: {unit: unit}}}
mechanisms: [hazard: {roll: nerve, up-to: it.models, marks: shaken}]`).
		When("roll nerve 3 unit=scouts", "roll nerve 3 unit=hounds").Then("scouts states=", "hounds states=shaken")
}

func TestASearchAddsUpForThePlace(t *testing.T) {
	given(t, `
markers: {loot: {count: 2, in: [wood, hill], light: true}}
tables: {look: {name: Look, die: 6, keys: {in: wood, unit: unit}}}
mechanisms: [search: {roll: look, in: wood, finds: loot, total: 8}]`).
		When("roll look 6 unit=riders in=wood", "roll look 1 unit=riders in=wood").Then("riders place=wood", "loot-1 holder=").ThenReminds("7 of 8", true).
		When("roll look 1 unit=spears in=wood").Then("loot-1 holder=spears").
		When("move loot-2 wood").Refuses(fault.Impossible, "roll look 6 unit=riders in=wood")
}

func TestStrainAddsTheDamageToEachRoll(t *testing.T) {
	given(t, `
tables: {creak: {name: Creak, die: 6, keys: {by: player}}}
mechanisms: [strain: {roll: creak, of: wood, weakens: 5, falls: 7}]
score: [{rule: Felled, when: "any(places('wood'), .destroyedBy(me))", points: 1}]`).
		When("roll creak 4 by=Amber", "roll creak 6 by=Amber", "roll creak 4 by=Amber", "roll creak 2 by=Amber").ThenReminds("roll of 5 or more", true).
		When("roll creak 5 by=Jade").Then("wood destroyed=true", "Jade vp=1", "Amber vp=0")
}

func TestAGaugeStaysWithinItsDie(t *testing.T) {
	given(t, `
tables:
  heat: {name: Heat, die: 4, keys: {unit: unit}, results: [{faces: 4, name: Ablaze}]}
  wind: {name: Wind, die: 3, keys: {unit: unit}}
mechanisms: [gauge: {roll: heat, drift: wind, in: hill}]`).
		When("move spears hill", "roll heat 2 unit=spears", "roll wind 3 unit=spears").ThenReminds("spears has Heat 4. Ablaze.", true).
		When("move spears wood", "roll wind 3 unit=spears").ThenReminds("spears has Heat 1.", true).
		When("roll wind 3 unit=spears").ThenReminds("Heat", false).
		When("move spears hill", "roll wind 1 unit=spears").ThenReminds("spears has Heat 1.", true)
}

const race = `
scenario lustria/locating-the-crater
player Amber
unit saurus type=infantry
unit skinks type=infantry
player Jade
start`

func TestDiceFillPlacesInOrderAndNoFurther(t *testing.T) {
	const roll = "roll defense 1 for=Amber"
	ruletest.Given(t, race).
		When(roll, roll, roll, roll).Then("defense-4 place=Amber:track", "game owed=1").Refuses(fault.Impossible, roll).
		When("move skinks route-b", "move saurus route-a", roll, roll, roll, roll).
		Then("defense-7 place=Amber:route-b", "defense-8 place=Amber:route-a")
}

func TestAUnitKeepsToItsOwnPlacesAndItsFirstRoute(t *testing.T) {
	ruletest.Given(t, race).When("move saurus route-a", "move saurus convergence").
		Refuses(fault.Impossible, "move saurus route-b", "move skinks Jade:track", "move skinks Jade:route-a").
		When("move saurus route-a", "move skinks route-b")
}

func TestEachRouteEnteredAllowsOneChange(t *testing.T) {
	ruletest.Given(t, race).When("roll defense 1 for=Amber", "roll defense 2 for=Amber").
		Refuses(fault.Impossible, "upgrade defense-1").
		When("move saurus route-a").Refuses(fault.Impossible, "move defense-1 Amber:route-b", "move defense-1 convergence").
		When("upgrade defense-1").Refuses(fault.Impossible, "move defense-2 Amber:route-a").
		When("move skinks route-b").Refuses(fault.Impossible, "upgrade defense-1").
		When("move defense-2 Amber:route-b").Then("defense-1 states=upgraded", "defense-2 place=Amber:route-b")
}
