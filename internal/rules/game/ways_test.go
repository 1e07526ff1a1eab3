package game_test

import (
	"strings"
	"testing"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/ruletest"
)

func icyGrip(t *testing.T) *ruletest.Game {
	t.Helper()
	return ruletest.Given(t, `scenario warmachine/icy-grip
		player Amber
		unit captain warcaster vp=5
		player Jade
		unit witch warcaster vp=5
		unit engine vp=3
		start`)
}

func TestAResultCanGiveControlPointsAndAWayToWin(t *testing.T) {
	for line, outcome := range map[string]string{
		"result Amber=0 Jade=9 Amber:cp=3 Jade:cp=2":                   "winner=Amber result=victory",
		"result Amber=0 Jade=9 Amber:cp=7 Jade:cp=2":                   "winner=Amber result=decisive",
		"result Amber=0 Jade=9 Amber:cp=2 Jade:cp=2":                   "winner=Jade result=victory",
		"result Amber=0 Jade=9 winner=Amber how=killing-the-warcaster": "winner=Amber result=victory",
		"end-game winner=Jade how=concession":                          "winner=Jade result=victory",
	} {
		icyGrip(t).When(line).ThenSpelled(line).Then("game " + outcome)
	}
	icyGrip(t).
		Refuses(fault.Malformed, "result Amber=0 Jade=0 Amber:cp=3", "result Amber=0 Jade=0 how=concession", "end-game winner=Jade").
		Refuses(fault.UnknownName, "result Amber=0 Jade=0 winner=Jade how=luck")
	playing(t).Refuses(fault.Impossible, "result Amber=0 Jade=0 Amber:cp=3 Jade:cp=0")
}

func TestTotalsThatNoGameCanHaveAreRefused(t *testing.T) {
	ruletest.Given(t, "scenario lustria/star-charts\nplayer Amber\nplayer Jade\nstart").
		Refuses(fault.Impossible, "result Amber=700 Jade=450", "result Amber=3 Jade=2").
		When("result Amber=3 Jade=1").Then("Amber loot=3")
}

func TestASheetsLineThatEndsTheGameGoesLast(t *testing.T) {
	for sheet, want := range map[string]string{
		"destroy witch; destroy engine; end-game":                             "winner=Amber result=victory vp=8",
		"bank Amber 7 into=cp; destroy engine; bank Jade 2 into=cp; end-game": "winner=Amber result=decisive vp=3",
		"destroy witch; end-game winner=Amber how=killing-the-warcaster":      "winner=Amber result=victory vp=5",
		"destroy witch; destroy captain; end-game":                            "",
		"destroy witch; end-game winner=Jade how=concession":                  "",
	} {
		g := icyGrip(t)
		var lines []battlelog.Line
		for text := range strings.SplitSeq(sheet, "; ") {
			line, _ := battlelog.Parse(text)
			lines = append(lines, line)
		}
		lines, err := g.Referee.Arrange(g.Board, lines)
		if refused := fault.CodeOf(err) == fault.Ambiguous; refused != (want == "") {
			t.Fatalf("%s: %v", sheet, err)
		}
		for _, line := range lines {
			action, err := g.Referee.Decide(&g.History, line)
			if err != nil {
				t.Fatalf("%s: %v", sheet, err)
			}
			g.Append(action)
		}
		if outcome, vp, accepted := strings.Cut(want, " vp="); accepted {
			g.Then("game "+outcome, "Amber vp="+vp)
		}
	}
}
