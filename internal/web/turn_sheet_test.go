package web_test

import "testing"

func TestAMatchedGameIsPlayedOnTwoPhonesWithNoUnitListed(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	amber, jade := c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code)
	amber.open("/c/club/report?how=live&scenario=matched/corner-to-corner")
	amber.fill("[name=player2]", "Jade")
	amber.fill(`[name="choice1.army"]`, "painted")
	amber.tap("#game", "On to the armies")
	amber.tap("main", "Start the game")
	jade.open("/c/club/games/g1")

	const ambers, jades = `[data-key="sheet Amber"]`, `[data-key="sheet Jade"]`
	amber.tap(`[data-key="hold centre"]`, "Amber")
	jade.sees(`[data-key="hold centre"] [aria-pressed=true]`, "Amber")
	amber.tap(ambers, "Name the card")
	amber.tap(ambers, "Head Hunt")
	amber.tap(ambers, "Score 5")
	amber.sees("#by-round", "Amber 10 5 15")

	jade.tap(jades, "Name the card")
	jade.fill(jades+" [name=name0]", "Storm the Gates")
	jade.tap(jades+` [data-key="own card"]`, "Draw")
	jade.fill(jades+" .hand-card input", "7")
	jade.tap(jades+" .hand-card", "Score")
	jade.sees("#by-round", "Jade 0 7 7")
	jade.tap(jades, "Draw a card")
	jade.sees(jades+" .hand-card", "Discard")
	jade.tap(jades, "Discard")
	jade.lacks(".hand-card")

	c.Must("act", "end-turn\nend-turn\nend-turn\nend-turn\nend-turn\nend-turn\nend-turn\nend-turn\nend-turn")
	amber.sees("#by-round", "Amber 10 5 4 4 4 0 27")
	amber.dock("End turn")
	jade.sees("#result", "A victory for Amber")
	jade.sees(".scores", "Amber 31VP")
}

func TestAnyGameHasATurnByTurnSheet(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import("scenario plain\nplayer Amber\nplayer Jade\nstart")
	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/games/g1")
	amber.tap(`[data-key="sheet Amber"]`, "+5")
	amber.dock("End round")
	amber.sees("#stage", "Round 2")
	amber.fill(`[data-key="sheet Jade"] input[type=number]`, "12")
	amber.tap(`[data-key="sheet Jade"]`, "Add")
	amber.sees("#by-round", "Amber 5 0 5 Jade 0 12 12")
}

func TestTheFormsAskWhatTheScenarioCounts(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/report?scenario=lustria/star-charts")
	amber.sees(".seat-labels", "Treasures carried off")
	amber.fill("[name=player2]", "Jade")
	amber.fill("[name=vp1]", "3")
	amber.fill("[name=vp2]", "2")
	amber.tap("#game", "Report the result")
	amber.sees(".refusal", "only 4 to win")

	amber.open("/c/club/report?scenario=warmachine/icy-grip")
	for name, value := range map[string]string{"player2": "Jade", "cp1": "7", "vp1": "2", "cp2": "3", "vp2": "9"} {
		amber.fill("[name="+name+"]", value)
	}
	amber.tap("#game", "Report the result")
	amber.sees("#result", "A decisive victory for Amber")

	c.Import(`scenario warmachine/bone-chiller
		player Amber
		unit captain warcaster vp=5
		player Jade
		unit witch warcaster vp=5
		unit engine vp=3
		start`)
	amber.open("/c/club/games/g2/sheet")
	amber.tap("[data-key=witch]", "Destroyed")
	amber.tap("[data-key=engine]", "Destroyed")
	amber.sees(".outcome", "Amber 8VP winner")
	amber.tap(".outcome", "Report this result")
	amber.sees("#result", "Jade lost their last warcaster")
}
