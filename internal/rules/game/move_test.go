package game_test

import (
	"testing"

	"skald/internal/fault"
)

func TestABarePlaceIsThatOfTheUnitsOwner(t *testing.T) {
	playing(t, "move WOLVES amber:Deployment").Then("wolves place=Amber:deployment").
		When("move wolves deployment").Then("wolves place=Jade:deployment").ThenSpelled("move wolves Jade:deployment").
		Refuses(fault.Ambiguous, "move relic deployment", "move charge-1 hill").
		Refuses(fault.UnknownName, "move wolves hil", "move wolfs hill", "move wolves Onyx:deployment", "move wolves Jade:hill", "mvoe wolves hill").
		Refuses(fault.Malformed, "move wolves", "move wolves hill table")
}

func TestTheLastColonOrEqualsSignEndsAName(t *testing.T) {
	mustering(t, `player "Amber: a=b"`, "player Jade=1", "unit wolves", "start").
		When(`move wolves "Amber: a=b":deployment`).Then(`wolves place="Amber: a=b:deployment"`).
		When(`result "Amber: a=b"=3 Jade=1=4`).Then(`game winner="Jade=1"`)
}

func TestTheZoneFollowsFromASpot(t *testing.T) {
	playing(t, "move saurus 36,29.5").Then("saurus place=hill at=36,29.5").ThenSpelled("move saurus hill at=36,29.5").
		When("move saurus 41,29").Then("saurus place=table").
		When("move saurus 10,40").Then("saurus place=Jade:deployment").
		When("move saurus hill at=1,1").Then("saurus place=hill at=1,1").
		When("move saurus table").Then("saurus at=").
		Refuses(fault.Impossible, "move saurus 73,10").
		Refuses(fault.Malformed, "move saurus 1,x", "move saurus 1,1 at=2,2")
}

func TestSomeModelsAreInTheZoneUntilTheUnitNextMoves(t *testing.T) {
	playing(t, "move saurus hill models=8").Then("saurus there=8 models=20").
		When("casualties saurus 14").Then("saurus there=6").
		Refuses(fault.Impossible, "move saurus hill models=7", "move relic table models=1").
		When("restore saurus 4", "move saurus hill").Then("saurus there=10")
}

func TestAUnitThatExitsKeepsWhatItHadAndTakesNoFurtherPart(t *testing.T) {
	playing(t, "casualties saurus 6", "exit saurus").
		Then("saurus status=exited edge=far models=14 place=").ThenScore("Amber", "+14 saurus got away [10 11]").
		Refuses(fault.Impossible, "exit saurus", "move saurus hill", "casualties saurus 1", "mark saurus fleeing", "exit relic").
		Refuses(fault.UnknownName, "exit wolves edge=near").
		When("exit wolves edge=own").Then("wolves edge=own", "Jade vp=0")
}

func TestATakenMarkerFollowsItsHolder(t *testing.T) {
	playing(t, "take saurus relic").Then("saurus place=hill", "relic holder=saurus place=hill").
		Refuses(fault.Impossible, "take wolves relic", "take saurus charge-1", "move relic table", "take wolves idol", "take wolves saurus").
		When("move saurus deployment").Then("relic place=Amber:deployment").
		When("drop relic", "move saurus table").Then("relic holder= place=Amber:deployment").
		Refuses(fault.Impossible, "drop relic").
		When("move relic hill", "take wolves charge-1").Then("relic place=hill", "Jade:charge-1 holder=wolves", "Amber:charge-1 holder=")
}

func TestAMarkerStaysWhereItsHolderLastStood(t *testing.T) {
	for _, line := range []string{"destroy wolves", "casualties wolves 5", "exit wolves", "move wolves reserve"} {
		playing(t, "take wolves relic", "move wolves deployment", line).Then("relic holder= place=Jade:deployment")
	}
}

func TestNoMarkerGoesOffTheTable(t *testing.T) {
	playing(t, "move wolves reserve").Refuses(fault.Impossible, "move relic reserve", "take wolves relic")
}
