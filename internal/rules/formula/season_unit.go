package formula

import (
	"slices"

	"skald/internal/rules/scoreboard"
)

// RosterUnit is a unit from game to game, as a campaign's formulas see it.
const RosterUnit Type = "roster's unit"

// Fought is what a formula [Expr.Uses] if it depends on which units were in a game.
const Fought = "who fought"

var rosterUnitWords = merged(accountWords, map[string]word{
	"owner": plain(Player, func(e *Env, h *scoreboard.Holder) Value {
		return ofHolder(e.Season.Find(scoreboard.HolderID{Player: h.Player}))
	}),
	"cost":   plain(Number, func(_ *Env, h *scoreboard.Holder) Value { return Value{n: h.Sheet.Cost} }),
	"models": plain(Number, func(_ *Env, h *scoreboard.Holder) Value { return whole(h.Sheet.Models) }),
	"type":   plain(Word, func(_ *Env, h *scoreboard.Holder) Value { return Value{ref: h.Sheet.Type} }),
	"is": naming(anyName, Test, func(_ *Env, h *scoreboard.Holder, flag string) Value {
		return truth(h.Sheet.Type == flag || slices.Contains(h.Sheet.Flags, flag))
	}),
	"dead":    plain(Test, func(_ *Env, h *scoreboard.Holder) Value { return truth(h.Status() == scoreboard.Dead) }),
	"resting": plain(Test, func(_ *Env, h *scoreboard.Holder) Value { return truth(h.Status() == scoreboard.Resting) }),

	"fought": ofBattles(Number, func(_ *Env, h *scoreboard.Holder) Value { return whole(len(h.Battles)) }),
	"inARow": ofBattles(Number, func(e *Env, h *scoreboard.Holder) Value { return whole(h.InARow(e.Season.Now.Round)) }),
	"allKills": ofBattles(Number, func(_ *Env, h *scoreboard.Holder) Value {
		total := 0
		for _, battle := range h.Battles {
			total += len(battle.Felled)
		}
		return whole(total)
	}),
	"destroyed": ofBattles(Test, func(e *Env, h *scoreboard.Holder) Value { return truth(e.battleOf(h).Destroyed) }),
	"kills":     ofBattles(Number, func(e *Env, h *scoreboard.Holder) Value { return whole(len(e.battleOf(h).Felled)) }),
	"victims": ofBattles(listOf(RosterUnit), func(e *Env, h *scoreboard.Holder) Value {
		var victims []Value
		for _, id := range e.battleOf(h).Felled {
			victims = append(victims, ofHolder(e.Season.Find(id)))
		}
		return Value{ref: victims}
	}),
})

// armyWords are a player's words about their roster.
var armyWords = map[string]word{
	"units": plain(listOf(RosterUnit), func(e *Env, h *scoreboard.Holder) Value {
		return list(e, e.Season.UnitsOf(h.Player), (*scoreboard.Holder).Serves)
	}),
}

// fieldedWords are a result's words about who fought in it.
var fieldedWords = map[string]word{
	"units": ofBattles(listOf(RosterUnit), func(e *Env, p *scoreboard.Part) Value { return list(e, p.Units, everything) }),
}

func ofBattles[T any](gives Type, answer func(*Env, T) Value) word {
	w := plain(gives, answer)
	w.uses = map[string]bool{Fought: true}
	return w
}

// battleOf gives a unit's part in the game that is being asked about, and none outside a game.
func (e *Env) battleOf(unit *scoreboard.Holder) scoreboard.Battle {
	if e.Part == nil {
		return scoreboard.Battle{}
	}
	return e.Part.Battles[unit]
}
