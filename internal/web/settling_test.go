package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAClaimIsMadeOnAPhoneApprovedAndExplained(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "escalation")
	c.Must("player", "add", "Amber", "Jade", "Onyx")
	c.Must("round", "pair")
	c.Must("round", "result", "Amber=9", "Jade=4")
	c.Must("round", "result", "Onyx=7", "Jade=6")
	laptop, jade := c.laptop(c.server.Key), c.phone(c.Invite("Jade").Code)
	laptop.open("/c/club/organise")

	jade.sees("#figures", "Next army 600")
	jade.fill("#claims [name=amount]", "5")
	jade.fill("#claims [name=note]", "Spears and archers")
	jade.tap("#claims", "Claim it")
	jade.sees("#claims", "waiting")
	laptop.sees("#tasks", "Jade: 5 painted")
	laptop.tap("#tasks", "Approve claim 1")
	jade.sees("#figures", "Best painter")
	jade.tap("#ledger", "Painted")
	jade.sees("#entry", "It would have been 5, but for a cap")

	jade.open("/c/club/standings")
	jade.sees("#standings thead", "Glory Hobby W–D–L")
	jade.tap("#titles", "Best painter")
	jade.sees("#standings tbody tr:first-child", "Jade")
}

func TestCorrectedTotalsTakeAClaimBackAndTheSiteExplainsWhatItHadPaid(t *testing.T) {
	t.Parallel()
	c, folder := emptyClub(t), t.TempDir()
	c.Must("campaign", "create", "club", "--from", "club-league")
	c.Must("player", "add", "Amber", "Jade")
	c.Must("roster", "set", "Amber", "ogre", "cost=40")
	c.Must("round", "pair")
	c.Must("round", "result", "Amber=9", "Jade=4", "--claim", "Amber:new-leader")
	c.Must("game", "fielded", "g1", "Amber", "ogre")
	organiser := c.laptop(c.server.Key)
	organiser.open("/c/club/games/g1/dispute")
	organiser.tap("#totals .seat-more", "New leader")
	organiser.fill("#totals [name=reason]", "That leader had led before.")
	organiser.tap("#totals", "See what would change")
	organiser.sees("#totals", "A new leader")
	organiser.tap("#totals .outcome", "Make this ruling")
	organiser.sees("main", "That leader had led before.")
	organiser.lacks("#totals .outcome")

	c.Must("site", folder)
	page, err := os.ReadFile(filepath.Join(folder, "players", "p1.html"))
	for _, want := range []string{"Reversed by a ruling: A new leader", "A new leader<details", "<b>Ogre</b>", "Fought, and came through."} {
		if !strings.Contains(string(page), want) {
			t.Errorf("Amber's page lacks %q: %v", want, err)
		}
	}
}

func TestTheRulesAreAmendedAfterAPreviewAndPlayersSeeWhatChanged(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "faction-war")
	c.Must("player", "add", "Amber", "Jade", "Onyx")
	c.Must("team", "set", "Sun", "Amber", "Onyx")
	c.Must("team", "set", "Moon", "Jade")
	c.Must("round", "pair")
	c.Must("round", "result", "Jade=9", "Amber=4")
	c.Must("campaign", "finish")
	file := c.Must("campaign", "file", "--current")

	laptop := c.laptop(c.server.Key)
	laptop.open("/c/club/organise")
	laptop.tap("#reopen", "Reopen the season")
	laptop.tap("#reopen", "Reopen it")
	laptop.sees("#finish", "End the season")
	laptop.open("/c/club/rules/amendment?as=text")
	laptop.fill("[name=reason]", "Defeat should sting less")
	laptop.fill("[name=text]", strings.Replace(file, "defeat: {glory: 1}", "defeat: {glroy: 2}", 1))
	laptop.tap("#amend", "See what would change")
	laptop.sees("#amend", `Did you mean "glory"?`)
	laptop.fill("[name=text]", strings.Replace(file, "defeat: {glory: 1}", "defeat: {glory: 2}", 1))
	laptop.fill("[name=from]", "0")
	laptop.tap("#amend", "See what would change")
	laptop.sees("#amend", "Glory 1 → 2")
	laptop.tap("#amend .outcome", "Amend the rules")
	laptop.sees("#versions", "Version 2: Defeat should sting less")

	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/rules")
	amber.sees("#versions ins", "defeat: {glory: 2}")
	amber.open("/c/club/standings")
	amber.sees("#teams tbody tr:first-child", "Moon")
	amber.tap("#teams", "Moon")
	amber.sees("#ledger", "A conquest")
	laptop.open("/c/club/standings")
	laptop.sees("#news", "The rules were amended for the whole season")
}
