package formula

import (
	"regexp"
	"slices"

	"skald/internal/fault"
)

const (
	toRound    = "per(n, 2) halves and rounds down, and per(n + 1, 2) rounds up."
	toLookBack = "Ask the latest games: any(me.recent(1), .won)."
)

// otherWays says how to write what people expect a campaign's formulas to have a word for.
var otherWays = map[string]string{
	"floor": toRound, "ceil": toRound, "int": toRound,
	"last": toLookBack, "previous": toLookBack, "lastGame": toLookBack,
	"faction": "A result has it: game.faction, game.theirs.faction, or any(me.games, .faction == 'Orcs').",
	"week":    "Use me.thisWeek, or compare day with date('2026-03-01').",
}

var diceAsWritten = regexp.MustCompile(`^[dD](\d+)$`)

// instead says what to write for a word that campaigns lack, where its spelling is not the trouble.
func (c compiler) instead(owner Type, name string) string {
	switch {
	case !c.Seasons:
		return ""
	case diceAsWritten.MatchString(name):
		return diceAsWritten.ReplaceAllString(name, "Write d($1), or d(2, $1) for two dice.")
	case slices.Contains(c.Names[Currency], name):
		return "Write me.balance('" + name + "')."
	case slices.Contains(c.Names[ClaimName], name) && owner == Result:
		return "Write game.claim('" + name + "')."
	case slices.Contains(c.Names[ClaimName], name):
		return "Write me.claimed('" + name + "')."
	}
	return otherWays[name]
}

// misfit refuses a part of the wrong type.
func (c compiler) misfit(source string, is, want Type) error {
	refusal := mistake("%s is a %s where a %s is needed", fault.Quote(source), is, want)
	switch {
	case is == Test && want == Number:
		return refusal.Try("Write (test ? 1 : 0).")
	case is == Word && want == Team:
		return refusal.Try("Compare its name: me.team.name.")
	case is == Word && want == Number && c.Seasons:
		return refusal.Try("Rounds and stages go by their numbers, and a day is date('2026-03-01').")
	}
	return refusal
}
