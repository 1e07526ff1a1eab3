package web_test

import (
	"testing"
	"time"
)

func TestALadderIsClimbedOnTwoPhones(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "ladder")
	c.Must("player", "add", "Amber", "Jade", "Onyx", "Pearl", "Beryl")
	beryl, jade := c.phone(c.Invite("Beryl").Code), c.phone(c.Invite("Jade").Code)
	beryl.open("/c/club/standings")
	beryl.lacks(".ladder li:first-child button")
	beryl.tap(".ladder", "Challenge Jade")
	beryl.sees(".ladder li:nth-child(2)", "challenged by Beryl")
	jade.sees("#challenges", "Beryl challenges Jade")
	jade.tap("#challenges", "It will not be played")
	jade.sees("#challenges", "counts as a win for Beryl")
	jade.tap("#challenges", "Decline")
	beryl.sees(".ladder li:nth-child(2) .who", "Beryl")

	jade.open("/c/club/challenges?opponent=Amber")
	jade.tap("#issue", "Send it")
	jade.sees("#challenges", "Jade challenges Amber")
	beryl.resize(1200, 800)
	beryl.sees("#challenges", "Jade challenges Amber")
}

func TestACalendarABracketAndATree(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", c.File("cup.yaml", `
format: 1
name: Cup
stages: [{name: League, rounds: 2, scenario: plain}, {name: Cup, tables: knockout}]`))
	c.Must("player", "add", "Amber", "Jade", "Onyx", "Pearl", "Beryl")
	laptop := c.laptop(c.server.Key)
	laptop.open("/c/club/calendar")
	laptop.fill("[name=begins]", time.Now().Format(time.DateOnly))
	laptop.tap("#schedule", "Set the days of every round")
	laptop.sees("#rounds li:first-child", time.Now().Format("2 Jan"))

	pair := []string{"round", "pair", "--table", "Amber,Jade", "--table", "Onyx,Pearl"}
	c.Must(pair...)
	c.Must("round", "close", "--carry")
	c.Must(pair...)
	laptop.open("/c/club/report?player=Amber&player=Jade")
	laptop.fill("[name=vp1]", "9")
	laptop.fill("[name=vp2]", "4")
	laptop.tap("#game", "Report the result")
	laptop.sees("#game", "could be for round 1 or 2")
	laptop.tap("#game", "Round 1: League")
	laptop.until("the game's page", `location.pathname.endsWith("/g1")`)
	c.Must("round", "result", "Amber=3", "Jade=1")
	c.Must("round", "close", "--carry")
	c.Must("round", "pair")
	laptop.open("/c/club/calendar")
	laptop.sees(".bracket .through", "Amber")
	laptop.resize(390, 1400)
	laptop.sees(".bracket > li:last-child", "Winner")

	c.Must("campaign", "create", "raid", "--from", "raid", "--players-from", "club")
	for _, words := range [][]string{
		{"team", "set", "Raiders", "Amber", "Jade"},
		{"team", "set", "Wardens", "Onyx", "Pearl", "Beryl"},
		{"round", "pair"},
		{"round", "close", "--carry"},
		{"round", "pair"},
	} {
		c.Must(append([]string{"--campaign", "raid"}, words...)...)
	}
	laptop.open("/c/raid/standings")
	laptop.sees("#tree [aria-current]", "Ambush")
	laptop.resize(1200, 1200)
	laptop.sees("#tree .missed", "Sabotage")
}
