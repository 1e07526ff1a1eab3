package web_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var refusedLine = regexp.MustCompile(`(?m)^.*# refused.*$`)

// example returns the first of a scenario's example games that matches, cut after some share of its turns.
func example(t *testing.T, id, match string, share float64) string {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join("..", "..", "campaign", "catalog", id, match+"*.log"))
	text, err := os.ReadFile(append(files, "")[0])
	if err != nil {
		t.Fatal(err)
	}
	turns := strings.Split(refusedLine.ReplaceAllString(string(text), ""), "\nend-turn")
	return strings.Join(turns[:max(1, int(share*float64(len(turns))))], "\nend-turn")
}

// midSeason is Jewel of Lustria in its fifth round: Amber and Jade are at the table, and Onyx disputes a defeat.
func midSeason(t *testing.T) *club {
	t.Helper()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "jewel-of-lustria")
	c.Must("player", "add", "Amber", "Jade", "Onyx", "Pearl")
	c.Must("roster", "import", "Amber", c.File("amber.log", `unit oldblood type=infantry wounds=3 cost=190 leader name="Saurus Oldblood"
unit saurus type=infantry models=20 cost=250 standard name="Saurus Warriors"
unit skinks type=infantry models=10 cost=70 name="Skink Skirmishers"
unit stegadon type=monster wounds=5 cost=235 name=Stegadon`))
	for _, round := range [][]string{
		{"Amber=640 Jade=110", "Onyx=300 Pearl=340"}, {"Amber=1 Onyx=2", "Jade=3 Pearl=1"},
		{"Amber=14 Pearl=9", "Jade=20 Onyx=6"}, {"Amber=3 Jade=2 Onyx=5 Pearl=254"},
	} {
		pair := []string{"round", "pair"}
		for _, result := range round {
			pair = append(pair, "--table", strings.Join(regexp.MustCompile(`[A-Za-z]+`).FindAllString(result, -1), ","))
		}
		c.Must(pair...)
		for _, result := range round {
			c.Must(append([]string{"round", "result"}, strings.Fields(result)...)...)
		}
		c.Must("round", "close")
	}
	c.Must("loot", "roll", "Amber", "5", "6", "--item", "Sun Amulet")
	c.Must("team", "set", "Sun", "Amber", "Onyx")
	c.Must("team", "set", "Moon", "Jade", "Pearl")
	c.Must("round", "pair", "--table", "Amber,Jade", "--table", "Onyx,Pearl")
	c.Import(strings.Replace(example(t, "lustria/locating-the-crater", "2", 1), "casualties warriors 7", "casualties warriors 3", 1))
	c.Import(example(t, "lustria/locating-the-crater", "1", 0.7))
	c.Must("dispute", "open", "g8", "--by", "Onyx", "--action", "36", "--reason", "My warriors never lost their standard. That was the other game.")
	return c
}
