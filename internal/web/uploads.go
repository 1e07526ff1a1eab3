package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/roster"
	"skald/internal/command/sheets"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/web/table"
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

func uploadRoster(v *visit) error {
	in := app.RosterFile{Player: v.player(), Upload: v.upload()}
	switch {
	case len(in.Content) > 0 && v.ticked("pasted"):
		return fault.New(fault.Usage, "there is both a file and a pasted list").Try("Empty the text to use the file.")
	case v.ticked("pasted"):
		in.File, in.Content, in.Encoding = "The list", []byte(v.text("pasted")), ""
	case in.File == "":
		v.fail(fault.New(fault.Usage, "there is no list").Try("Choose a file, or paste one."))
	}
	if v.ticked("commit") {
		in.Expect = v.field("expect")
		stored := ask(v, app.ImportRoster, in)
		if !v.wentStale() {
			return v.done(stored.Did...) // the preview had the warnings
		}
	}
	return v.within("army-list", uploadPreview[app.RosterPreview]{Would: ask(v, app.PreviewRoster, in), Stale: v.ticked("commit")})
}

// typeRoster stores the roster as it was edited, or with the types that were chosen for those that had none.
func typeRoster(v *visit) error {
	lines := v.text("lines")
	if !v.r.Form.Has("lines") {
		stored := deref(ask(v, app.ShowPlayer, app.OnePlayer{Player: v.player()}).Roster)
		each := strings.Split(stored.Lines, "\n")
		for i, unit := range stored.Units {
			each[i] += " " + wording.When(unit.Type == "", table.Pair("type", v.field("type."+unit.ID)))
		}
		lines = strings.Join(each, "\n")
	}
	in := app.RosterFile{Player: v.player(), Upload: app.Upload{File: "The roster", Content: []byte(lines)}}
	return v.did(ask(v, app.ImportRoster, in).Done)
}

// setUnit changes the roster's unit that the form names, or else adds one.
func setUnit(v *visit) error {
	units := deref(ask(v, app.ShowPlayer, app.OnePlayer{Player: v.player()}).Roster).Units
	id := cmp.Or(v.field("unit"), v.form().UnitID(nil))
	taken := func(u view.RosterUnit) bool { return strings.EqualFold(u.ID, id) }
	for n := 2; !v.ticked("unit") && slices.ContainsFunc(units, taken); n++ {
		id = v.form().UnitID(nil) + "-" + strconv.Itoa(n)
	}
	set := roster.SetUnit{Player: v.player(), Line: battlelog.Quote(id) + " " + strings.Join(v.form().UnitWords(), " ")}
	if i := slices.IndexFunc(units, taken); i >= 0 {
		// Only what the form showed as ticked can have been unticked.
		set.Without = slices.DeleteFunc(v.fields("had"), func(flag string) bool {
			return slices.Contains(v.fields("flag"), flag) || !slices.Contains(units[i].Flags, flag)
		})
	}
	return v.did(ask(v, app.SetUnit, set).Done)
}

// choice is an option or a box of a form.
type choice struct {
	Value  string
	Chosen bool
}

// Choices lists what is on offer and what a unit has.
func (playerPage) Choices(offered, had []string) (choices []choice) {
	for _, value := range slices.Concat(offered, had) {
		if c := (choice{value, slices.Contains(had, value)}); !slices.Contains(choices, c) {
			choices = append(choices, c)
		}
	}
	return choices
}

// Untyped lists the units that the campaign's scenario would refuse for want of a type.
func (p playerPage) Untyped() []view.RosterUnit {
	return slices.DeleteFunc(slices.Clone(deref(p.Roster).Units), func(u view.RosterUnit) bool {
		return u.Type != "" || len(p.UnitForm.Muster.Types) == 0
	})
}
