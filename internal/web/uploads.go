package web

import (
	"cmp"
	"slices"
	"strconv"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/sheets"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// uploadPreview is what a file would do.
type uploadPreview[T any] struct {
	Would  T
	Stale  bool // it is shown in the place of one that no longer holds
	Choice sheets.Choice
}

// wentStale reports whether a command was refused for its preview's age, and forgets that refusal.
func (v *visit) wentStale() bool {
	if fault.CodeOf(v.err) != fault.Stale {
		return false
	}
	v.err = nil
	return true
}

func importResults(v *visit) error {
	in := app.ResultsFile{Upload: v.upload(), Changed: cmp.Or(sheets.Choice(v.field("changed")), sheets.Correct)}
	if v.ticked("commit") {
		in.Expecting = campaign.Expecting{Expect: v.field("expect")}
		if !v.ticked("expect") && !v.ticked("changed") {
			in.Changed = "" // nobody has seen the changed rows
		}
		imported := ask(v, app.ImportResults, in)
		if !v.wentStale() {
			corrected := wording.When(imported.Corrected > 0, ", and corrected "+strconv.Itoa(imported.Corrected))
			return v.goTo(v.path("standings"), "Added "+wording.Count(imported.Added, "game")+corrected+".")
		}
	}
	p := uploadPreview[app.Imported]{ask(v, app.PreviewResults, in), v.ticked("commit"), in.Changed}
	// A phone cannot show a long sheet, and what is new in it matters most.
	const mostShown = 200
	if len(p.Would.Rows) > mostShown {
		p.Would.Rows = slices.DeleteFunc(p.Would.Rows, func(row view.ImportedRow) bool { return row.Skipped })
		p.Would.Rows = p.Would.Rows[:min(len(p.Would.Rows), mostShown)]
	}
	return v.within("results", p)
}
