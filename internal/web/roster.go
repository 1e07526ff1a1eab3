package web

import (
	"cmp"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/command/roster"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/web/table"
)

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
	var taken []string
	for _, unit := range units {
		taken = append(taken, unit.ID)
	}
	id := cmp.Or(v.field("unit"), v.form().UnitID(taken))
	set := roster.SetUnit{Player: v.player(), Line: battlelog.Quote(id) + " " + strings.Join(v.form().UnitWords(), " ")}
	if i := slices.IndexFunc(taken, func(other string) bool { return strings.EqualFold(other, id) }); i >= 0 {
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
