package game_test

import (
	"testing"

	"skald/internal/fault"
)

func TestCasualtiesTakeTheWoundedModelLast(t *testing.T) {
	playing(t, "wound kroxigor 1", "casualties kroxigor 2").Then("kroxigor models=1 wounds=2").
		Refuses(fault.Impossible, "casualties kroxigor 2", "casualties idol 1 by=Jade").
		Refuses(fault.Malformed, "casualties kroxigor 0", "casualties kroxigor -1", "casualties kroxigor").
		When("casualties kroxigor 1").Then("kroxigor status=destroyed models=0 wounds=0 place=")
}

func TestWoundsFinishOneModelBeforeTheNextAndTheRestIsIgnored(t *testing.T) {
	playing(t, "wound kroxigor 4").Then("kroxigor models=2 wounds=5").
		When("wound kroxigor 99").Then("kroxigor status=destroyed models=0 wounds=0")
}

func TestHealingRaisesNoDead(t *testing.T) {
	playing(t, "wound kroxigor 5", "heal kroxigor 1").Then("kroxigor wounds=5").
		When("heal kroxigor 9").Then("kroxigor models=2 wounds=6").
		When("heal kroxigor 1").Then("kroxigor wounds=6")
}

func TestRestoredModelsComeBackUnwounded(t *testing.T) {
	playing(t, "wound kroxigor 7").Refuses(fault.Impossible, "restore kroxigor 3", "restore saurus 1").
		When("restore kroxigor 2").Then("kroxigor models=3 wounds=8")
}

func TestADestroyedUnitIsBeyondHelp(t *testing.T) {
	playing(t, "destroy saurus").Then("saurus status=destroyed models=0 wounds=0").
		Refuses(fault.Impossible, "destroy saurus", "heal saurus 1", "restore saurus 1", "exit saurus", "take saurus relic", "roll nerve for=saurus")
}

func TestTheOpponentDidItUnlessTheLineSaysOtherwise(t *testing.T) {
	playing(t, "destroy saurus", "casualties wolves 5 by=none", "wound warboss 3 by=jade").
		Then("saurus by=Jade", "wolves by=", "warboss by=Jade").
		Refuses(fault.UnknownName, "destroy kroxigor by=Onyx")
}

func TestAMarkerIsHarmedOnlyWhereItsScenarioSaysSo(t *testing.T) {
	playing(t).
		Refuses(fault.Impossible, "wound relic 1 by=Jade", "destroy relic by=Jade", "heal relic 1").
		Refuses(fault.Impossible, "wound idol 1", "destroy idol"). // nobody owns it, so by= is needed
		When("wound idol 3 by=none", "heal idol 1").Then("idol wounds=3").
		When("destroy idol by=Amber").Then("idol status=destroyed by=Amber place=").
		Refuses(fault.Impossible, "move idol hill")
}
