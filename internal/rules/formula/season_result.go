package formula

import (
	"strings"

	"skald/internal/rules/scoreboard"
)

var resultWords = map[string]word{
	"won":        resultTest(func(p *scoreboard.Part) bool { return p.Won }),
	"drew":       resultTest(func(p *scoreboard.Part) bool { return p.Drew }),
	"lost":       resultTest((*scoreboard.Part).Lost),
	"decisive":   resultTest(func(p *scoreboard.Part) bool { return p.Decisive }),
	"conceded":   resultTest(func(p *scoreboard.Part) bool { return p.Conceded }),
	"forfeit":    resultTest(func(p *scoreboard.Part) bool { return p.Kind == scoreboard.Forfeit }),
	"bye":        resultTest(func(p *scoreboard.Part) bool { return p.Kind == scoreboard.Bye }),
	"challenger": resultTest(func(p *scoreboard.Part) bool { return p.Side == p.Challenger && p.Kind != scoreboard.Bye }),

	"place":  resultNumber(func(p *scoreboard.Part) int { return p.Place }),
	"vp":     resultNumber(func(p *scoreboard.Part) int { return p.VP }),
	"cp":     resultNumber(func(p *scoreboard.Part) int { return p.CP }),
	"margin": resultNumber(margin),
	"round":  resultNumber(func(p *scoreboard.Part) int { return p.Round }),
	"stage":  resultNumber(func(p *scoreboard.Part) int { return p.Stage }),
	"day":    resultNumber(func(p *scoreboard.Part) int { return p.Days() }),
	"month":  resultNumber(func(p *scoreboard.Part) int { return p.Month()%12 + 1 }),
	"rank":   resultNumber(func(p *scoreboard.Part) int { return p.Rank }),
	"points": plain(Number, func(_ *Env, p *scoreboard.Part) Value { return Value{n: p.Points} }),

	"claim":   resultCounter(ClaimName),
	"counter": resultCounter(anyName),
	"paid": naming(Currency, Number, func(e *Env, p *scoreboard.Part, currency string) Value {
		total := 0
		for _, reward := range p.Paid {
			if reward.Currency == currency {
				total += reward.Amount
			}
		}
		return e.number(total * scale)
	}),

	"result": {gives: Word, choices: scoreboard.Outcomes, answer: func(_ *Env, self Value, _ []Value) Value {
		return Value{ref: as[*scoreboard.Part](self).Outcome()}
	}},
	"role":     plain(Word, func(_ *Env, p *scoreboard.Part) Value { return Value{ref: p.Role} }),
	"faction":  plain(Word, func(_ *Env, p *scoreboard.Part) Value { return Value{ref: p.Faction} }),
	"scenario": plain(Word, func(_ *Env, p *scoreboard.Part) Value { return Value{ref: p.Scenario} }),
	"system": plain(Word, func(_ *Env, p *scoreboard.Part) Value {
		system, _, _ := strings.Cut(p.Scenario, "/")
		return Value{ref: system}
	}),

	"staked": resultTest(func(p *scoreboard.Part) bool { return p.Stake != nil }),
	"stake":  plain(Land, func(_ *Env, p *scoreboard.Part) Value { return OfLand(p.Stake) }),

	"theirs":    plain(Result, func(_ *Env, p *scoreboard.Part) Value { return Value{ref: theirs(p)} }),
	"opponent":  plain(Player, func(_ *Env, p *scoreboard.Part) Value { return ofHolder(theirs(p).Holder) }),
	"team":      plain(Team, func(_ *Env, p *scoreboard.Part) Value { return ofHolder(p.Team) }),
	"opponents": plain(listOf(Player), func(e *Env, p *scoreboard.Part) Value { return list(e, holdersOf(p.Against), everything) }),
	"players":   plain(listOf(Player), func(e *Env, p *scoreboard.Part) Value { return list(e, holdersOf(p.Parts), everything) }),
	"results":   plain(listOf(Result), func(e *Env, p *scoreboard.Part) Value { return list(e, p.Parts, everything) }),
}

func resultTest(test func(*scoreboard.Part) bool) word {
	return plain(Test, func(_ *Env, p *scoreboard.Part) Value { return truth(test(p)) })
}

func resultNumber(number func(*scoreboard.Part) int) word {
	return plain(Number, func(e *Env, p *scoreboard.Part) Value { return e.number(number(p) * scale) })
}

func resultCounter(noun Noun) word {
	return naming(noun, Number, func(e *Env, p *scoreboard.Part, name string) Value { return e.number(p.Counters[name] * scale) })
}

// theirs is the part of the best-placed opponent.
func theirs(p *scoreboard.Part) *scoreboard.Part {
	if len(p.Against) == 0 {
		return noResult
	}
	return p.Against[0]
}

// margin is a side's lead over the best of the others, and below zero if it trails.
func margin(p *scoreboard.Part) int {
	best := theirs(p).SideVP
	for _, other := range p.Against {
		best = max(best, other.SideVP)
	}
	return p.SideVP - best
}

func holdersOf(parts []*scoreboard.Part) []*scoreboard.Holder {
	holders := make([]*scoreboard.Holder, len(parts))
	for i, part := range parts {
		holders[i] = part.Holder
	}
	return holders
}
