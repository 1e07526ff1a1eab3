package formula

import (
	"slices"

	"skald/internal/rules/scoreboard"
)

// itemPrefix, with a thing's name after it, is the currency of that thing.
const itemPrefix = "item:"

var playerWords = merged(accountWords, armyWords, recordWords, landlordWords, map[string]word{
	"team":    plain(Team, func(_ *Env, h *scoreboard.Holder) Value { return ofHolder(h.MemberOf) }),
	"rung":    plain(Number, func(_ *Env, h *scoreboard.Holder) Value { return whole(h.Rung) }),
	"joined":  plain(Number, func(_ *Env, h *scoreboard.Holder) Value { return whole(h.Joined) }),
	"dropped": plain(Test, func(_ *Env, h *scoreboard.Holder) Value { return truth(h.Dropped) }),
	"guest":   plain(Test, func(_ *Env, h *scoreboard.Holder) Value { return truth(h.Player.IsGuest()) }),
	"teammate": aboutPlayer(Test, func(_ *Env, h, other *scoreboard.Holder) Value {
		return truth(h.MemberOf != nil && h.MemberOf == other.MemberOf)
	}),
})

var teamWords = merged(accountWords, recordWords, landlordWords, map[string]word{
	"name": plain(Word, func(_ *Env, h *scoreboard.Holder) Value { return Value{ref: h.Team} }),
	"took": plain(Test, func(e *Env, h *scoreboard.Holder) Value { return truth(h == e.Season.Taker) }),
	"players": plain(listOf(Player), func(e *Env, team *scoreboard.Holder) Value {
		return list(e, e.Season.Players, func(h *scoreboard.Holder) bool { return h.MemberOf == team })
	}),
})

// accountWords can be asked of every kind of holder.
var accountWords = map[string]word{
	"balance": ofAccount(func(_ *Env, a scoreboard.Account) int { return a.Balance }),
	"gained":  ofAccount(func(_ *Env, a scoreboard.Account) int { return a.Gained }),
	"spent":   ofAccount(func(_ *Env, a scoreboard.Account) int { return a.Spent }),
	"gainedThisRound": ofAccount(func(e *Env, a scoreboard.Account) int {
		if a.Round != e.Season.Now.Round {
			return 0
		}
		return a.InRound
	}),
	"has": naming(anyName, Test, func(_ *Env, h *scoreboard.Holder, thing string) Value {
		return truth(owned(h, thing) > 0)
	}),
	"owns": naming(anyName, Number, func(e *Env, h *scoreboard.Holder, thing string) Value {
		return e.number(owned(h, thing) * scale)
	}),
}

// owned counts a holder's items, and traits, of one name.
func owned(h *scoreboard.Holder, thing string) int {
	return h.Accounts[itemPrefix+thing].Balance + h.Accounts[scoreboard.Trait+thing].Balance
}

// recordWords can be asked of whoever plays games.
var recordWords = map[string]word{
	"played":       ofTotals(func(t scoreboard.Totals) int { return t.Played }),
	"wins":         ofTotals(func(t scoreboard.Totals) int { return t.Wins }),
	"draws":        ofTotals(func(t scoreboard.Totals) int { return t.Draws }),
	"losses":       ofTotals(func(t scoreboard.Totals) int { return t.Losses }),
	"byes":         ofTotals(func(t scoreboard.Totals) int { return t.Byes }),
	"vp":           ofTotals(func(t scoreboard.Totals) int { return t.VP }),
	"cp":           ofTotals(func(t scoreboard.Totals) int { return t.CP }),
	"vpDifference": ofTotals(func(t scoreboard.Totals) int { return t.Difference }),
	"winStreak":    ofStreak(func(t scoreboard.Totals) int { return t.WinStreak }),
	"lossStreak":   ofStreak(func(t scoreboard.Totals) int { return t.LossStreak }),
	"unbeaten":     ofStreak(func(t scoreboard.Totals) int { return t.Unbeaten }),

	"results":   plain(listOf(Result), func(e *Env, h *scoreboard.Holder) Value { return list(e, h.Results, everything) }),
	"games":     plain(listOf(Result), func(e *Env, h *scoreboard.Holder) Value { return list(e, h.Results, wasPlayed) }),
	"thisRound": gamesSince(func(then, now scoreboard.Time) bool { return then.Round == now.Round }),
	"thisStage": gamesSince(func(then, now scoreboard.Time) bool { return then.Stage == now.Stage }),
	"today":     gamesSince(func(then, now scoreboard.Time) bool { return then.Day == now.Day }),
	"thisWeek":  gamesSince(func(then, now scoreboard.Time) bool { return then.Week() == now.Week() }),
	"thisMonth": gamesSince(func(then, now scoreboard.Time) bool { return then.Month() == now.Month() }),
	"recent": {gives: listOf(Result), takes: []Type{Number}, answer: func(e *Env, self Value, args []Value) Value {
		return e.latestGames(self.Holder(), func(_ *scoreboard.Part, found int) bool { return found < args[0].n/scale })
	}},

	"opponents": plain(listOf(Player), func(e *Env, h *scoreboard.Holder) Value {
		var met []*scoreboard.Holder
		for _, part := range h.Results {
			if wasPlayed(part) {
				met = append(met, holdersOf(part.Against)...)
			}
		}
		return list(e, met, everything)
	}),
	"met": aboutPlayer(Number, func(e *Env, h, other *scoreboard.Holder) Value {
		return whole(len(as[[]Value](list(e, h.Results, func(p *scoreboard.Part) bool {
			return wasPlayed(p) && slices.ContainsFunc(p.Against, func(theirs *scoreboard.Part) bool { return theirs.Holder == other })
		}))))
	}),
	"beat": aboutPlayer(Number, func(_ *Env, h, other *scoreboard.Holder) Value { return whole(h.Beaten[other]) }),
	"headToHead": plain(Number, func(e *Env, h *scoreboard.Holder) Value {
		total := 0
		for other, wins := range h.Beaten {
			if e.Rankings.Level(h, other) {
				total += wins
			}
		}
		return whole(total)
	}),
	"claimed": naming(ClaimName, Number, func(e *Env, h *scoreboard.Holder, claim string) Value {
		return e.number(h.Claimed[claim] * scale)
	}),
	"rank": ranks(plain(Number, func(e *Env, h *scoreboard.Holder) Value { return whole(e.Rankings.Rank("", h)) })),
	"rankIn": ranks(naming(TitleName, Number, func(e *Env, h *scoreboard.Holder, title string) Value {
		return whole(e.Rankings.Rank(title, h))
	})),
}

// PresentRank is what a formula [Expr.Uses] if it asks where somebody stands now.
const PresentRank = "present rank"

func ranks(w word) word {
	w.uses = map[string]bool{PresentRank: true, "rank": true}
	return w
}

func everything[T any](T) bool { return true }

func wasPlayed(p *scoreboard.Part) bool { return p.Kind == scoreboard.Played }

func ofAccount(amount func(*Env, scoreboard.Account) int) word {
	return naming(Currency, Number, func(e *Env, h *scoreboard.Holder, currency string) Value {
		return e.number(amount(e, h.Accounts[currency]) * scale)
	})
}

func ofTotals(amount func(scoreboard.Totals) int) word {
	return plain(Number, func(e *Env, h *scoreboard.Holder) Value { return e.number(amount(h.Totals) * scale) })
}

func ofStreak(length func(scoreboard.Totals) int) word {
	return plain(Number, func(e *Env, h *scoreboard.Holder) Value {
		if e.Trace != nil {
			e.cite(e.latestGames(h, func(_ *scoreboard.Part, found int) bool { return found < length(h.Totals) }))
		}
		return whole(length(h.Totals))
	})
}

func aboutPlayer(gives Type, answer func(e *Env, h, other *scoreboard.Holder) Value) word {
	return word{gives: gives, takes: []Type{Player}, answer: func(e *Env, self Value, args []Value) Value {
		return answer(e, self.Holder(), args[0].Holder())
	}}
}

func gamesSince(same func(then, now scoreboard.Time) bool) word {
	return plain(listOf(Result), func(e *Env, h *scoreboard.Holder) Value {
		return e.latestGames(h, func(p *scoreboard.Part, _ int) bool { return same(p.Time, e.Season.Now) })
	})
}

// latestGames goes back through a holder's games only as far as it must, and lists them oldest first.
func (e *Env) latestGames(h *scoreboard.Holder, wanted func(p *scoreboard.Part, found int) bool) Value {
	first, found := len(h.Results), 0
	for ; first > 0 && e.step(1); first-- {
		part := h.Results[first-1]
		if !wasPlayed(part) {
			continue
		}
		if !wanted(part, found) {
			break
		}
		found++
	}
	games := make([]Value, 0, found)
	for _, part := range h.Results[first:] {
		if wasPlayed(part) {
			games = append(games, Value{ref: part})
		}
	}
	return Value{ref: games}
}
