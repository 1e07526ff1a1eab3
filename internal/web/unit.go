package web

import (
	"maps"
	"net/url"
	"slices"

	"skald/internal/app"
	"skald/internal/command/roster"
	"skald/internal/plan"
	"skald/internal/state"
	"skald/internal/view"
)

// unitPage is one unit's story.
type unitPage struct {
	frame
	Unit view.UnitStory
	Shop shop // what concerns this unit
	Acts bool
}

// UnitPath is the address of a unit's page.
func (f frame) UnitPath(player, unit string) string {
	return f.Base + "/unit?" + url.Values{"name": {player}, "id": {unit}}.Encode()
}

func showUnit(v *visit) error {
	p := unitPage{frame: v.liveFrame("", standingsTab)}
	p.Unit = ask(v, app.ShowUnit, app.OneUnit{Player: v.field("name"), Unit: v.field("id")})
	p.Title, p.Acts = p.Unit.Title(), !p.Unit.Dismissed && (p.Organises() || p.Me.Name == p.Unit.Player)
	if p.Me.Name == p.Unit.Player {
		p.Tab = meTab
	}
	slices.Reverse(p.Unit.Chapters)
	if p.Acts {
		p.Shop = v.shop(ask(v, app.ShowPlayer, app.OnePlayer{Player: p.Unit.Player})).only(p.Unit.ID)
	}
	return v.show("unit", p)
}

// only leaves out what is not for one unit.
func (s shop) only(unit string) shop {
	s.Owed = slices.DeleteFunc(s.Owed, func(roll view.OwedRoll) bool { return !state.SameUnit(roll.For, unit) })
	var wares []view.Ware
	for _, ware := range s.Wares {
		ware.Choices = slices.DeleteFunc(ware.Choices, func(choice view.Choice) bool { return !state.SameUnit(choice.ID, unit) })
		if ware.For == plan.ForUnit && len(ware.Choices) > 0 {
			wares = append(wares, ware)
		}
	}
	s.Wares = wares
	return s
}

func dismissUnit(v *visit) error {
	done := ask(v, app.RemoveUnit, roster.Remove{Player: v.player(), Unit: v.field("unit")})
	return v.goTo(frame{Base: v.path()}.PlayerPath(done.Profile.Player), "It is off the roster. Its story stays.")
}

// rosterSheetPage is a roster to print.
type rosterSheetPage struct {
	frame
	view.Profile
	Meanings map[string]string
}

func showRosterSheet(v *visit) error {
	p := rosterSheetPage{frame: v.frame("Roster sheet", standingsTab), Meanings: map[string]string{}}
	p.Profile = ask(v, app.ShowPlayer, app.OnePlayer{Player: v.field("name")})
	p.Title = p.Player + "’s roster"
	for _, unit := range deref(p.Roster).Units {
		maps.Copy(p.Meanings, unit.Meanings)
	}
	return v.show("roster_sheet", p)
}
