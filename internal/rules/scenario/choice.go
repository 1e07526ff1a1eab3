package scenario

import (
	"cmp"
	"strconv"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
)

// Choice is a key whose value is one of some words, or else a whole number.
type Choice struct {
	Says    string   `yaml:"says" doc:"What it means."`
	Values  []string `yaml:"values" doc:"The words that it can be. Without them it is a whole number."`
	Default string   `yaml:"default" doc:"Its value when left out."`
	Least   int      `yaml:"least" doc:"The smallest number."`
	Most    int      `yaml:"most" doc:"The largest number."`
}

type (
	// Option is a key of the scenario line.
	Option struct {
		Choice
		Player bool `yaml:"player" doc:"Its value is a player of the game, or none. Formulas ask me.named('OPTION')."`
	}
	// Key is a key of a unit line.
	Key struct{ Choice }
)

// Nobody is the value of a player option that names no player.
const Nobody = "none"

// Read returns an option's value in its standard spelling. A player's name is for the game to look up.
func (o *Option) Read(key, word string) (string, error) {
	if o.Player {
		return word, nil
	}
	return o.Choice.Read(key, word)
}

// Read returns a value in its standard spelling.
func (c *Choice) Read(key, word string) (string, error) {
	if c.Values != nil {
		return names.Find("value of "+key, word, c.Values)
	}
	n, err := battlelog.Whole(key, word, c.Least, cmp.Or(c.Most, battlelog.Largest))
	return strconv.Itoa(n), err
}

func (c *Choice) check(site datafile.Site, key string) {
	checkCoined(site.Key("values"), c.Values)
	if c.Default != "" {
		var err error
		c.Default, err = c.Read(key, c.Default)
		site.Key("default").Fault(err)
	}
}
