package plan

import (
	"cmp"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
)

// When a claim is made.
const (
	InGame       = "in-game"
	BetweenGames = "between-games"
)

// Claim is something that a player can say they did.
type Claim struct {
	Says string `yaml:"says" doc:"What it is for, as players are told."`
	Made string `yaml:"made" case:"any" doc:"in-game (the default), or between-games for an organiser to approve."`
	Most int    `yaml:"most" doc:"The most that count in one game, or can be claimed at once."`
}

func (c checker) claims(site datafile.Site) {
	for name, claim := range c.Claims.All() {
		at := site.Key(name)
		checkWord(at, "claim", name, []string{"vp", "cp", "role", "team"})
		at.Key("made").OneOf("time to claim", claim.Made, []string{InGame, BetweenGames})
		at.Key("most").Within(claim.Most, 1, battlelog.Largest)
		claim.Made = cmp.Or(claim.Made, InGame)
	}
}

// ClaimsMade lists the claims that are made at one time.
func (p *Plan) ClaimsMade(when string) (names []string) {
	for name, claim := range p.Claims.All() {
		if claim.Made == when {
			names = append(names, name)
		}
	}
	return names
}
