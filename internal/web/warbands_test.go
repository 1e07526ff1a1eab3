package web_test

import (
	"strings"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func TestARoundOfWarbandsOnPhonesAndARulingThatChangesAFate(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "warbands")
	c.Must("player", "add", "Amber", "Jade")
	c.Must("roster", "set", "Amber", "captain", "leader", "cost=60")
	c.Must("roster", "set", "Amber", "archers", "models=3", "cost=75")
	c.Must("roster", "set", "Jade", "boss", "leader", "cost=60")
	c.Must("roster", "set", "Jade", "seer", "character", "cost=40", "name=Old Mother Moth")
	amber, jade := c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code)

	amber.tap("#free", "Report result")
	amber.fill("[name=player2]", "Jade")
	amber.fill("[name=vp1]", "5")
	amber.fill("[name=vp2]", "2")
	amber.tap("[data-unit=seer]", "Fell")
	amber.fill("[name='by.Jade.seer']", "Amber:captain")
	amber.sees("#fates", "Who fought for Jade?")
	amber.tap("#game", "Report the result")
	amber.sees("#who-fought", "Old Mother Moth, fell to Amber's Captain")

	jade.tap("#waiting", "Confirm")
	jade.tap("#result", "Confirm the result")
	jade.sees("#dice", "Old Mother Moth: Injury roll")
	jade.fill("#dice label:first-child input", "1")
	jade.fill("#dice label:last-child input", "3")
	jade.tap("#dice", "Roll")
	jade.tap("#offers", "Recruit")
	jade.fill("#offer-recruit [name=name]", "Ogre")
	jade.fill("#offer-recruit [name=cost]", "90")
	jade.sees("#offers", "110")
	jade.tap("#offer-recruit form", "Recruit")
	jade.sees("#toast", "Jade recruited Ogre")

	// The next game is reported without its armies, so the player's page asks.
	c.Must("round", "result", "Amber=1", "Jade=3")
	jade.open("/c/club")
	jade.sees("#roster", "Old Mother Moth dead")
	jade.tap("#waiting", "Say who fought in game g2")
	jade.sees("#who-fought", "Ogre")
	jade.lacks("[data-unit=seer]")
	jade.tap("#who-fought", "That is who fought")
	jade.sees("#who-fought", "Jade fielded")
	jade.open("/c/club/unit?name=Jade&id=seer")
	jade.sees("#story", "Fell to Amber's Captain. Injury roll of 1 and 3: Dead")

	organiser := c.laptop(c.server.Key)
	c.Must("dispute", "open", "g1", "--reason", "It was a practice game.")
	organiser.open("/c/club/games/g1/dispute")
	organiser.tap("#ruling", "The game is void")
	organiser.fill("#ruling [name=reason]", "Both agree.")
	organiser.tap("#ruling", "See what")
	organiser.sees("#ruling", "Jade's Old Mother Moth: ready, in place of dead.")
	organiser.tap("#ruling", "Make this ruling")

	jade.sees("#story", "It has yet to see a battle.")
	organiser.open("/c/club/unit?name=Jade&id=seer")
	organiser.tap("#posting", "Spend or award")
	organiser.fill("#posting [name=reason]", "Best painted")
	organiser.tap("#posting form", "Award")
	jade.sees("#story", "Best painted")
	jade.open("/c/club/roster?name=Jade")
	jade.sees("#sheet", "Ogre")
	if seer := skaldtest.JSON[view.Roster](c.Skald, "roster", "show", "Jade").Units[1]; seer.Status != "ready" {
		t.Errorf("after the ruling the seer is %s", seer.Status)
	}
}

func TestItemsAreCarriedIntoTheNextGameAndUsedThere(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Must("ledger", "award", "Amber", "loot", "1", "--reason", "A find")
	c.Must("loot", "roll", "Amber", "3", "4", "--item", "Healing Draught")
	c.Import("scenario plain\nplayer Amber\nunit spears\nplayer Jade\n")
	amber, jade := c.reader(c.Invite("Amber").Code), c.reader(c.Invite("Jade").Code)
	jade.finds("/c/club/games/g1", "Items carried Amber Healing Draught")

	c.Must("act", "--game", "g1", "start")
	amber.must(amber.page("/c/club/games/g1").first("#kits"), "Use it up", nil)
	c.Must("act", "--game", "g1", "result", "Amber=2", "Jade=1")
	for _, page := range []string{"", "/replay"} {
		jade.finds("/c/club/games/g1"+page, "Used in battle round 1")
	}
	if report := c.Must("game", "report", "g1", "--format", "html"); !strings.Contains(report, "Used in battle round 1") {
		t.Errorf("the report does not say that the item was used:\n%s", report)
	}
	if items := skaldtest.JSON[view.Profile](c.Skald, "player", "show", "Amber").Items; len(items) > 0 {
		t.Errorf("Amber still has %v", items)
	}
}
