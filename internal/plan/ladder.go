package plan

import (
	"fmt"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
)

// Ladder stands the players on rungs, in order of joining.
type Ladder struct {
	Reach int  `yaml:"reach" doc:"The most rungs that two opponents may be apart."`
	Swap  bool `yaml:"swap" doc:"With true the two change places. Otherwise the loser, and all between, move down one."`
}

const mostRungs = 10_000

// ladder writes the reach out as a refusal.
func (c checker) ladder(site datafile.Site) {
	if c.Ladder == nil || !site.Key("reach").Given() {
		return
	}
	site.Key("reach").Within(c.Ladder.Reach, 1, mostRungs)
	tooFar := Refusal{
		When: formula.Expr{Source: fmt.Sprintf("not opponent.guest and abs(me.rung - opponent.rung) > %d", c.Ladder.Reach)},
		Because: formula.Template{
			Source: fmt.Sprintf("{me} and {opponent} are {abs(me.rung - opponent.rung)} rungs apart, and the most is %d", c.Ladder.Reach),
		},
	}
	c.refusal(site, &tooFar)
	c.Refuse = append(c.Refuse, tooFar)
}
