package web_test

import "testing"

func TestATapInOneGameCostsTheSpectatorOfAnotherNothing(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade", "Onyx")
	c.Import(race)
	c.Must("game", "import", "--again", c.File("other.log", icyGrip))
	onyx := c.phone(c.Invite("Onyx").Code)
	onyx.open("/c/club/games/g1")
	onyx.sees("#status", "Up to date")
	c.Must("act", "--game", "g2", "end-turn")
	c.Must("act", "--game", "g1", "end-turn")
	onyx.sees("#stage", "Jade’s turn")
	const fetches = `performance.getEntriesByType("resource").filter(entry => entry.initiatorType === "fetch").length`
	if n := await[int](onyx, "its fetches", fetches); n != 1 {
		t.Errorf("the page was fetched %d times, want once", n)
	}
}
