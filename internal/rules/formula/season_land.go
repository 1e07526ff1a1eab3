package formula

import (
	"slices"

	"skald/internal/rules/scoreboard"
)

// Land is the type of a land of a campaign's map.
const Land Type = "land"

// The kinds of name that a map has.
const (
	LandName Noun = "land"
	Bonus    Noun = "bonus"
)

// nowhere stands in for the stake of a game that has none.
var nowhere = &scoreboard.Land{Name: "no land"}

// OfLand makes a land the value of "it".
func OfLand(land *scoreboard.Land) Value {
	if land == nil {
		land = nowhere
	}
	return Value{ref: land}
}

// Land returns the land that a value is, or nil.
func (v Value) Land() *scoreboard.Land { return as[*scoreboard.Land](v) }

var landWords = map[string]word{
	"neutral": plain(Test, func(e *Env, l *scoreboard.Land) Value { return truth(e.ownerOf(l) == nil) }),
	"owner": plain(Player, func(e *Env, l *scoreboard.Land) Value {
		if e.Season.Map.ByTeams {
			return ofHolder(nil)
		}
		return ofHolder(e.ownerOf(l))
	}),
	"team": plain(Team, func(e *Env, l *scoreboard.Land) Value {
		owner := e.ownerOf(l)
		if owner != nil && owner.Team == "" {
			owner = owner.MemberOf
		}
		return ofHolder(owner)
	}),
	"home": plain(Test, func(e *Env, l *scoreboard.Land) Value { return truth(e.Season.Holdings[l.ID].Home) }),
	"supplied": plain(Test, func(e *Env, l *scoreboard.Land) Value {
		realm, supplied := e.Season.Holdings.Realm(l)
		return truth(e.step(len(realm)) && supplied)
	}),
	"income":     plain(Number, (*Env).incomeOf),
	"neighbours": plain(listOf(Land), func(e *Env, l *scoreboard.Land) Value { return list(e, l.Neighbours, everything) }),
	"has":        naming(Bonus, Test, func(e *Env, l *scoreboard.Land, bonus string) Value { return truth(e.Season.Built.Count(l, bonus) > 0) }),
	"owns": naming(Bonus, Number, func(e *Env, l *scoreboard.Land, bonus string) Value {
		return e.number(e.Season.Built.Count(l, bonus) * scale)
	}),
	"is": naming(LandName, Test, func(_ *Env, l *scoreboard.Land, id string) Value { return truth(l.ID == id) }),
}

// landlordWords can be asked of a player or a team.
var landlordWords = map[string]word{
	"lands": plain(listOf(Land), func(e *Env, h *scoreboard.Holder) Value {
		return list(e, e.Season.Map.Lands, func(l *scoreboard.Land) bool { return e.Season.Holds(h, l) })
	}),
	"holds": aboutLand(func(e *Env, h *scoreboard.Holder, l *scoreboard.Land) bool { return e.Season.Holds(h, l) }),
	"borders": aboutLand(func(e *Env, h *scoreboard.Holder, l *scoreboard.Land) bool {
		return slices.ContainsFunc(l.Neighbours, func(next *scoreboard.Land) bool { return e.Season.Holds(h, next) })
	}),
}

func aboutLand(test func(*Env, *scoreboard.Holder, *scoreboard.Land) bool) word {
	return word{gives: Test, takes: []Type{Land}, answer: func(e *Env, self Value, args []Value) Value {
		return truth(test(e, self.Holder(), as[*scoreboard.Land](args[0])))
	}}
}

func (e *Env) ownerOf(l *scoreboard.Land) *scoreboard.Holder {
	return e.Season.Find(e.Season.Holdings[l.ID].Owner)
}

// incomeOf rolls once for each land, so that a rule's test, its pay and its wording agree.
// Where no dice are rolled, as in a ranking, each shows 1.
func (e *Env) incomeOf(l *scoreboard.Land) Value {
	income := e.Incomes[l.ID]
	if known, rolled := e.incomes[l]; rolled || income == nil || income.eval == nil {
		return known
	}
	if e.Roll == nil {
		e.Roll = func(int) int { return 1 }
	}
	if e.incomes == nil {
		e.incomes = map[*scoreboard.Land]Value{}
	}
	e.incomes[l] = income.eval(e)
	return e.incomes[l]
}
