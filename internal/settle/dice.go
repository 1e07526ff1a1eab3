package settle

import (
	"skald/events"
	"skald/internal/rules/scoreboard"
)

// diceKey names the dice of one size that a rule has rolled for a holder and a cause.
type diceKey struct {
	rule, cause, item string
	holder            scoreboard.HolderID
	sides             int
}

func (r *run) readDice(e events.DiceRolled) {
	key := diceKey{e.Rule, e.Cause, e.For, scoreboard.HolderID{Player: e.Player, Team: e.Team, Unit: e.Unit}, e.Sides}
	r.touchCause(e.Cause)
	scoreboard.Put(&r.events.Journal, r.dice, key, append(r.dice[key], e.Faces...))
}

// diceFor gives a rule the faces that are stored for it. A die that has none shows 1 for now, and is noted to be rolled.
func (r *run) diceFor(p payment) func(sides int) int {
	var used map[int]int
	return func(sides int) int {
		if used == nil {
			used = map[int]int{}
		}
		holder := p.holder.HolderID
		key := diceKey{p.key, r.step.cause.key(), p.item, holder, sides}
		used[sides]++
		if used[sides] <= len(r.dice[key]) {
			return r.dice[key][used[sides]-1]
		}
		scoreboard.Append(r.journal(), &r.unrolled, key)
		return 1
	}
}

// roll rolls the dice that are wanted.
func (r *run) roll(source func(sides int) int) (rolled []events.Payload) {
	counts := map[diceKey]int{}
	for _, key := range r.unrolled {
		counts[key]++
	}
	for _, key := range r.unrolled {
		if counts[key] == 0 {
			continue
		}
		e := events.DiceRolled{
			Player: key.holder.Player, Team: key.holder.Team, Unit: key.holder.Unit,
			Rule: key.rule, Cause: key.cause, For: key.item, Sides: key.sides,
		}
		for ; counts[key] > 0; counts[key]-- {
			e.Faces = append(e.Faces, source(key.sides))
		}
		rolled = append(rolled, e)
	}
	return rolled
}
