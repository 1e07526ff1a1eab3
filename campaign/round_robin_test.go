package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func roundRobin(t *testing.T, players int) club {
	t.Helper()
	c := club{skaldtest.New(t), t}
	c.Must("campaign", "create", "club", "--from", c.File("c.yaml", "format: 1\nname: L\nstages: [{name: All, tables: round-robin, scenario: plain}]"))
	c.Must(append([]string{"player", "add"}, numbered(players)...)...)
	return c
}

func TestARoundRobinEndsWhenEveryoneHasMetOnce(t *testing.T) {
	t.Parallel()
	for name, league := range map[string]struct {
		players, after int
		change         string
		stay, chances  int // the players at the end, and the most games and byes that any of them has
	}{
		"unchanged":      {5, 1, "standings", 5, 5},
		"one drops":      {6, 1, "player drop P006", 5, 5},
		"one joins late": {4, 2, "player add P009", 5, 4},
	} {
		c, met, chances := roundRobin(t, league.players), map[string]int{}, map[string]int{}
		for round := 1; c.overview().Status != "finished" && round < 12; round++ {
			r := c.pair("")
			for _, table := range r.Tables {
				if !slices.Contains(table, "P006") {
					met[slices.Min(table)+slices.Max(table)]++
				}
			}
			for _, player := range append(slices.Concat(r.Tables...), r.Byes...) {
				chances[player]++
			}
			if c.playOut(r); round == league.after {
				c.do(league.change)
			}
		}
		c.expect(name+": pairs", league.stay*(league.stay-1)/2, len(met))
		for pair, times := range met {
			c.expect(name+": games of "+pair, 1, times)
		}
		for player, count := range chances {
			if count > league.chances {
				t.Errorf("%s: %s had %d games and byes", name, player, count)
			}
		}
	}
}

func TestARoundRobinEndsWhenTheLastWhoHadNotMetEveryoneDropsOut(t *testing.T) {
	t.Parallel()
	c := roundRobin(t, 3)
	c.playOut(c.pair("--table P001,P002"))
	c.do("player drop P003")
	c.expect("the winners", []string{"P001"}, c.overview().Winners)
}

func TestANameAgainstAnyoneGetsATableAndThoseWithoutOneAreNamed(t *testing.T) {
	t.Parallel()
	c := roundRobin(t, 3)
	c.expect("the bye", []string{"P003"}, c.pair("--table P001 --table P002").Byes)
	c.do("round result P001=1 P002=0", "player add Amber Jade")
	tasks := skaldtest.JSON[view.Overview](c.Skald, "campaign", "show").Tasks
	if !strings.Contains(tasks[0].Says, "no table for Amber and Jade") {
		t.Errorf("the next task is %q", tasks[0].Says)
	}
}
