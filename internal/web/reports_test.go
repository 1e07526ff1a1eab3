package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func (d *device) reportTotals(amber, jade string) {
	d.t.Helper()
	d.open("/c/club/report?scenario=plain&player=Amber&player=Jade")
	d.fill("[name=vp1]", amber)
	d.fill("[name=vp2]", jade)
	d.tap("#game", "Report the result")
}

func (c *club) hasGames(want ...string) {
	c.t.Helper()
	var got []string
	for _, g := range skaldtest.JSON[[]view.Game](c.Skald, "game", "list") {
		got = append(got, fmt.Sprintf("%s, confirmed %t", g.Outcome(), g.Confirmed))
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("the games are %q, want %q", got, want)
	}
}

func TestBothPlayersReportOneGameAndSettleTheirDifference(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Must("round", "pair")
	amber, jade := c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code)
	amber.reportTotals("70", "30")
	amber.sees("#result", "It waits for Jade")

	jade.reportTotals("20", "30")
	jade.sees("#game", "as Amber 70, Jade 30")
	jade.tap("#game", "Mine is right")
	jade.sees("#result", "disputed")
	amber.open("/c/club/games/g1/dispute")
	amber.sees("#proposal", "W–D–L 0–0–0 → 1–0–0")
	amber.tap("#proposal", "Decline")
	amber.sees("#open", "Proposal 1, by Jade: declined")

	amber.fill("#totals [name=vp1]", "60")
	amber.fill("#totals [name=reason]", "I counted again.")
	amber.tap("#totals", "See what would change")
	amber.tap("#totals", "Propose this")
	amber.sees("#proposal", "It waits for Jade")
	jade.open("/c/club/games/g1/dispute")
	jade.tap("#proposal", "Accept the correction")
	jade.sees("main", "Dispute 1: corrected")
	c.hasGames("Amber 60, Jade 30: a victory for Amber, confirmed true")
}

func TestTotalsEndAGameInProgressOnlyWhenThatIsMeant(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.With("--as", "Amber").Import("scenario plain\nplayer Amber\nplayer Jade\nstart\ngain Amber vp 4")
	organiser := c.laptop(c.server.Key)
	organiser.reportTotals("1", "9")
	organiser.tap("#game", "It was another game")
	organiser.sees("#result", "A victory for Jade")
	organiser.reportTotals("8", "2")
	organiser.tap("#game", "Yes, end it")
	organiser.sees("#result", "A victory for Amber")
	c.hasGames("Amber 8, Jade 2: a victory for Amber, confirmed true", "Amber 1, Jade 9: a victory for Jade, confirmed true")
}

func TestAnOrganiserCorrectsTotalsInOneStepAndAStalePreviewIsShownAfresh(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Must("round", "result", "Amber=45", "Jade=22", "--scenario", "lustria/locating-the-crater")
	organiser := c.laptop(c.server.Key)
	organiser.open("/c/club/games/g1/dispute")
	organiser.fill("#totals [name=vp1]", "5")
	organiser.fill("#totals [name=reason]", "The sheet says 5.")
	organiser.tap("#totals", "See what would change")
	organiser.sees("#totals", "Make this ruling")
	c.Must("ledger", "spend", "Amber", "loot", "1", "--reason", "A sword")
	organiser.tap("#totals", "Make this ruling")
	organiser.sees("#totals", "Amber is left owing 1 Loot")
	c.hasGames("Amber 45, Jade 22: a decisive victory for Amber, confirmed true")
	organiser.tap("#totals", "Make this ruling")
	organiser.sees("main", "Dispute 1: corrected")

	c.Must("dispute", "rule", "g1", "--void", "--at-once", "--reason", "Never played")
	organiser.open("/c/club/games/g1/dispute")
	organiser.fill("#revival [name=reason]", "It was played after all.")
	organiser.tap("#revival", "See what would change")
	organiser.tap("#revival", "Make this ruling")
	organiser.sees("main", "Dispute 3: corrected")
	c.hasGames("Amber 5, Jade 22: a decisive victory for Jade, confirmed true")
}

func TestAReasonOutlivesAChangeOfTheActionInDispute(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race + "exit saurus\nend-game")
	jade := c.phone(c.Invite("Jade").Code)
	jade.open("/c/club/games/g1/dispute")
	jade.fill("#opening [name=reason]", "They were short.\nBy an inch.")
	jade.fill("#about select", "9")
	jade.until("the action to be chosen", `!!document.querySelector("#opening [name=action]")`)
	jade.tap("#opening", "Open the dispute")
	jade.until("two lines", `document.querySelector("#open blockquote")?.innerText.startsWith("They were short.\nBy an inch.")`)
}

func TestAForfeitOfAClosedRoundIsUndoneAndAnOldNameStillLeadsToItsPlayer(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	for _, command := range []string{"round pair", "round forfeit Jade", "round close", "player rename Jade Onyx"} {
		c.Must(strings.Fields(command)...)
	}
	organiser := c.laptop(c.server.Key)
	organiser.open("/c/club/organise")
	organiser.tap("#forfeits", "Forfeits")
	organiser.tap("#forfeits", "Undo a forfeit")
	organiser.sees("#forfeits", "It opens table 1 of round 1")
	organiser.tap("#forfeits", "Undo the forfeit")
	organiser.sees("#late", "Enter the result")
	organiser.open("/c/club/player?name=Jade")
	organiser.sees("h1", "Onyx")
}
