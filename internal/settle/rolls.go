package settle

import (
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// RollID names a roll on a table by what called for it, so that it keeps its faces whenever it is called for.
type RollID struct {
	Holder            scoreboard.HolderID
	For, Table, Cause string
	Number            int
}

// Label tells a roll from the others that its holder has on its table.
func (id RollID) Label() string { return id.Cause + "." + strconv.Itoa(id.Number) }

// Roll is one that the rules call for.
type Roll struct {
	RollID
	Game   events.GameID // that it belongs to, if any
	Reason events.Text
	Rules  *plan.Table // as the file had it then
	Faces  []int       // none while it is owed
}

// Rolls lists the rolls of a player and of their units, made or owed, in order of play.
func Rolls(season *state.Season, player events.PlayerID) []Roll {
	return ask(season, func(r *run) []Roll {
		r.seek(len(r.steps))
		return slices.Clone(r.rolls[player])
	})
}

func (r *run) readRoll(e events.TableRolled) {
	r.touchCause(e.Cause)
	id := RollID{scoreboard.HolderID{Player: e.Player, Unit: e.Unit}, e.For, e.Table, e.Cause, e.Number}
	scoreboard.Put(&r.events.Journal, r.faces, id, e.Faces)
}

// owe calls for a roll. If it has been made, its result follows at once, however much later that was.
func (r *run) owe(p payment) {
	table, id := r.version.Tables.Get(p.owes), RollID{Holder: p.holder.HolderID, Table: p.owes, Cause: r.step.cause.key()}
	if table.For != plan.ForPlayer && table.For != plan.ForUnit {
		id.For = p.item
	}
	scoreboard.Put(r.journal(), r.called, id, r.called[id]+1)
	id.Number = r.called[id]

	roll := Roll{RollID: id, Game: r.step.cause.game, Reason: p.Reason, Rules: table}
	result := table.Result(r.faces[id])
	if result != nil {
		roll.Faces = r.faces[id]
	}
	scoreboard.Put(r.journal(), r.rolls, id.Holder.Player, append(r.rolls[id.Holder.Player], roll))
	if result == nil {
		return
	}
	rule := *result.Rule
	if id.Number > 1 {
		rule.Key += " " + strconv.Itoa(id.Number)
	}
	for _, effect := range r.askRule(&rule, p.subject) {
		effect.Reason = events.Literal(table.Tell(roll.Faces))
		r.pay(effect)
	}
}
