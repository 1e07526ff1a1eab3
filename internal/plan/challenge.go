package plan

import (
	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
)

// Challenging is what comes of a challenge that is not played.
type Challenging struct {
	Days    int          `yaml:"days" doc:"After so many, the challenger can call it lapsed."`
	Forfeit formula.Expr `yaml:"forfeit" doc:"A test of me, the challenger, and opponent: one that is declined or lapses is then won by forfeit."`
}

const mostDays = 3660

func (c checker) challenging(site datafile.Site) {
	site.Key("days").Within(c.Challenging.Days, 1, mostDays)
	c.bind(site.Key("forfeit"), &c.Challenging.Forfeit, aboutMatch, formula.Test)
}
