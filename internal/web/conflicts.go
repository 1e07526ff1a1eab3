package web

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/view"
	"skald/internal/web/table"
)

// conflictsAtOnce is how many are put to the players together. Settling one often settles the next.
const conflictsAtOnce = 3

// conflict is a held line, with what recording it would change or else why it cannot be recorded.
type conflict struct {
	view.Conflict
	Changes []string
	Outcome view.Outcome
	Expect  string
	Why     string
	Repeats bool // the other phone has recorded the same in that turn
}

func (v *visit) conflicts(t table.Table) (shown []conflict) {
	g := t.Game
	for _, held := range g.Conflicts[:min(len(g.Conflicts), conflictsAtOnce)] {
		if v.err != nil {
			return nil
		}
		same := func(step view.Step) bool {
			return step.InForce && step.Line == held.Line && fmt.Sprint(step.Round, ".", step.Turn) == held.Turn
		}
		verb, _, _ := strings.Cut(held.Line, " ")
		c := conflict{Conflict: held, Repeats: verb != game.Roll && game.AddsUp(verb) && slices.ContainsFunc(t.Timeline, same)}
		rehearsal := ask(v, app.PreviewSettling, play.Settle{Game: g.ID, Conflict: held.Number, Record: true})
		if v.err == nil {
			c.Changes, c.Outcome, c.Expect = rehearsal.Warnings, rehearsal.Game.Outcome(), rehearsal.Expect
		} else if fault.CodeOf(v.err) != fault.Internal {
			c.Why, v.err = Explain(v.err), nil
		}
		shown = append(shown, c)
	}
	return shown
}

func settleConflict(v *visit) error {
	settle := play.Settle{Game: v.game(), Conflict: v.number("conflict"), Record: v.ticked("record")}
	if !settle.Record {
		ask(v, app.SettleConflict, settle)
		return v.done("Left out. The audit keeps it.")
	}
	settle.Expect = v.field("record")
	return v.done(append([]string{"Recorded."}, ask(v, app.SettleConflict, settle).Warnings...)...)
}
