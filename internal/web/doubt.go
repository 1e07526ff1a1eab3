package web

import (
	"errors"

	"skald/events"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/view"
)

// doubt is a refusal that asks a question. Each way on is a button that sends the same form again, with its answer.
type doubt struct {
	Why  string
	Ways []fault.Way
}

// askOn shows the ways on from a refusal in the form that met it, and reports whether there were any.
func (v *visit) askOn(err error) bool {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok || refusal.Ways == nil || !v.byScript() {
		return false
	}
	v.err = nil
	return v.within("doubt", doubt{Explain(err), refusal.Ways}) == nil
}

// repeat reads the answer to a doubt about a report.
func (v *visit) repeat(again bool) play.Repeat {
	return play.Repeat{Again: again, Agree: events.Hash(v.field("agree")), Dispute: events.Hash(v.field("dispute")), Ask: true}
}

// errBegunAlready asks before totals take the place of what has been recorded at the table.
func errBegunAlready(g *view.Game) error {
	return fault.New(fault.Ambiguous, "these players have begun game %s, which stands at %s", g.ID, g.Outcome()).
		Try("Are these the totals of that game?").
		Or(fault.Way{Label: "Yes, end it with these totals", Field: "into", Value: string(g.ID)}).
		Or(fault.Way{Label: "It was another game", Field: "again", Value: "yes"})
}
