package game_test

import (
	"strings"
	"testing"

	"skald/internal/fault"
	"skald/internal/ruletest"
)

const casters = `
player Amber
unit captain warcaster cmd=9
unit gunners models=6 cmd=0
unit jack
player Jade
unit witch warcaster
start`

func TestAGoalMetAtTheEndOfATurnComesBeforeTheNextTurn(t *testing.T) {
	g := ruletest.Given(t, "scenario warmachine/no-mans-land"+casters).When("move captain table", "move witch Amber:deployment")
	for range 8 {
		g.When("end-turn")
	}
	g.Then("game status=finished winner=Jade result=decisive round=4 turn=2")
}

func TestAWarjackHoldsWhereTheMindlessDoNot(t *testing.T) {
	ruletest.Given(t, "scenario warmachine/hold-the-valley"+casters).
		When("move gunners valley").Then("valley controller=").
		When("move jack valley").Then("valley controller=Amber")
}

func TestAReplacedWarcasterFightsOnAndAGhostDropsWhatItInherits(t *testing.T) {
	ruletest.Given(t, "scenario warmachine/buried-treasure"+casters).
		When("dig jack", "end-turn", "dig witch", "end-turn", "dig jack", "end-turn", "dig witch", "take captain treasure").
		When("unit shade owner=Amber replaces=captain incorporeal").Then("game status=playing", "treasure holder= place=centre").
		When("exit shade edge=own").Then("game winner=Jade result=victory")
}

func TestAnIllegalArmyIsToldOfEveryRuleThatItBreaks(t *testing.T) {
	g := ruletest.Given(t, "scenario tornscape/blood-and-flame\nplayer Amber\nunit one cost=5 lieutenant sergeant\nplayer Jade")
	err := g.Record("start")
	for _, rule := range []string{"exactly one leader", "costs 20", "costs 10", "three different"} {
		if err == nil || !strings.Contains(err.Error(), rule) {
			t.Errorf("got %v, want %q", err, rule)
		}
	}
}

func TestLimitsOnUnitLines(t *testing.T) {
	ruletest.Given(t, "scenario tornscape/counter-fight\nplayer Amber\nplayer Jade").
		Refuses(fault.Impossible, "unit mob models=2").
		When("unit queen leader for=Amber").ThenSpelled("unit queen for=Amber leader").
		Refuses(fault.Impossible, "start")
	ruletest.Given(t, "scenario tornscape/counter-fight\nplayer Amber\nunit queen cost=30 leader\nplayer Jade").
		When("start").Then("queen place=Amber:deployment").
		Refuses(fault.Impossible, "unit imp owner=Jade leader", "unit imp for=Jade").
		When("unit dragon owner=Amber replaces=queen").Then("dragon flags=leader", "Amber vp=2")
}

func TestAKeeperHasToPlayAndWinsOnlyByTheLastEndOfTurn(t *testing.T) {
	const table = "\nplayer Amber\nplayer Jade"
	ruletest.Given(t, "scenario lustria/jungle-tyrant keeper=Onyx"+table).Refuses(fault.Impossible, "start")
	ruletest.Given(t, "scenario lustria/jungle-tyrant rounds=1 keeper=jade"+table+"\nplayer Onyx\nstart\ngain Amber tokens").
		When("end-game").Then("game winner=Amber result=victory").
		When("undo", "end-turn").Then("game winner=jade result=decisive").
		When("undo", "concede Jade", "end-turn").Then("game winner=Amber")
}

func TestAVictoryCanPayAnItem(t *testing.T) {
	ruletest.Given(t, "scenario lustria/star-charts\nplayer Amber\nplayer Jade\nstart").
		Refuses(fault.Impossible, "result Amber=3 Jade=1 decisive").
		When("result Amber=3 Jade=1").Then(`Amber glory=1 loot=3 "item:star chart"=1`, "Jade glory=0 loot=1")
}

func TestRemindersAreShownWhenTheyApply(t *testing.T) {
	ruletest.Given(t, "scenario warmachine/bone-chiller"+casters).
		When("roll winds 2").Then("game owed=0").ThenReminds("Howling Winds", true).
		When("end-turn", "end-turn").Then("game owed=1").ThenReminds("Howling Winds", false)
	ruletest.Given(t, "scenario antares/crystals\nplayer Amber\nunit squad models=3\nplayer Jade\nstart").ThenReminds("+1 Res", false).
		When("move squad 36,22").ThenReminds("Amber controls blue, so each of their units has +1 Res.", true)
	ruletest.Given(t, "scenario tornscape/into-arms-of-death\nplayer Amber\nplayer Jade\nstart").ThenReminds("fog", false).
		When("end-turn", "end-turn").ThenReminds("within 1 hexon of", true).
		When("end-turn").ThenReminds("within 2 hexons of", true)
}
