package game_test

import (
	"testing"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/example"
	"skald/internal/ruletest"
)

const doubles = `scenario plain
	player Amber team=Sun
	player Onyx team=Moon
	player Jade team=sun
	player Pearl team=Moon
	start`

func TestATeamsPointsAreAddedUp(t *testing.T) {
	ruletest.Given(t, doubles).When("result Amber=9 Jade=1 Onyx=6 Pearl=6").Then("game winner=Moon", "Pearl glory=1", "Jade team=Sun")
	ruletest.Given(t, doubles).When("gain Amber vp 2", "gain Jade vp 2", "gain Onyx vp 3", "end-game").Then("game winner=Sun")
	ruletest.Given(t, doubles).When("concede Jade").Then("game winner=Moon")
}

func TestTeamsNeedTwoSidesAndNamesOfTheirOwn(t *testing.T) {
	ruletest.Given(t, "scenario plain\nplayer Amber team=Sun\nplayer Jade team=Sun").Refuses(fault.Impossible, "start")
	ruletest.Given(t, "scenario plain\nplayer Amber team=Jade\nplayer Jade").Refuses(fault.Impossible, "start")
}

func TestTheBoardKeepsWhichUnitTookTheLastWound(t *testing.T) {
	g := ruletest.Given(t, "scenario plain\nplayer Amber\nunit captain\nunit jade\nplayer Jade\nunit boss wounds=2\nunit dogs\nstart").
		When("wound boss 1 by=dogs", "wound boss 1 by=CAPTAIN").ThenSpelled("wound boss 1 by=captain").Then("boss by=Amber").
		Refuses(fault.Impossible, "destroy captain by=boss").Refuses(fault.UnknownName, "destroy captain by=ghost").
		When("destroy dogs by=jade").Then("dogs by=Jade")
	if boss, dogs := g.Board.Piece("boss").FelledBy, g.Board.Piece("dogs").FelledBy; boss != "captain" || dogs != "" {
		t.Errorf("felled by %q and %q", boss, dogs)
	}
}

func TestAGameKeepsTheCountersThatItsCampaignAdded(t *testing.T) {
	g := ruletest.Given(t, "scenario plain")
	g.Game = example.New(g.Referee.Book)
	g.Referee.Counters = []events.Counter{{Name: "new-leader"}, {Name: "advantage", Opening: true}}
	g.When("scenario plain")
	g.Referee.Counters = nil
	g.Refuses(fault.Malformed, "player Amber Jade").Refuses(fault.UnknownName, "player Amber new-leader=1").
		When("player Amber advantage=2", "player Jade", "start", "gain Jade new-leader", "spend Amber advantage").
		Then("Amber advantage=1", "Jade new-leader=1")
}

func TestABattleStandardThatLeavesTheCraterScoresAsAStandard(t *testing.T) {
	ruletest.Given(t, "scenario lustria/locating-the-crater\nplayer Amber\nunit bearer type=infantry battle-standard\nplayer Jade\nstart").
		When("exit bearer").Then("Amber vp=26")
}
