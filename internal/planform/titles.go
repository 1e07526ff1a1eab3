package planform

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/plan"
	"skald/internal/rules/yamledit"
)

const (
	painted = "painted"
	hobby   = "hobby"
	byClaim = "claim "
)

// readyTitles take one tick each.
var readyTitles = []struct {
	id, name, says string
	rank           func(*Form, *yamledit.Place)
}{
	{"painter", "Best painter", "Whoever paints most units.", (*Form).rankByPainting},
	{"general", "Best general", "The share of games won, among those who have played three.", func(_ *Form, title *yamledit.Place) {
		title.Key("among").Set("me.played >= 3")
		title.Key("rank").SetTexts([]string{"win-rate"})
	}},
	{"keenest", "Keenest player", "Whoever plays most games.", func(_ *Form, title *yamledit.Place) {
		title.Key("rank").SetTexts([]string{"played"})
	}},
}

func (f *Form) askTitles() {
	f.section("titles", "Titles", "Prizes beside first place.")
	for id, title := range f.plan.Titles.All() {
		g, at, name := f.group(title.Name), f.root.Key("titles").Key(id), "title."+id
		g.bind(Field{Name: name + ".name", Label: "Called", Kind: Name, Blank: title.Name}, at.Key("name"))
		g.bind(Field{Name: name + ".says", Label: "What players are told of it", Kind: Line}, at.Key("says"))
		g.removal(name, "Take this title out", at)
	}
	g := f.group("")
	for _, ready := range readyTitles {
		if f.plan.Titles.Get(ready.id) == nil {
			f.onChange(func() {
				title := f.addTitle(ready.id, ready.name)
				title.Key("says").Set(ready.says)
				ready.rank(f, title)
			}, g.tick(Field{Name: "ready." + ready.id, Label: ready.name, Hint: ready.says}, false))
		}
	}
	for i := range spares {
		f.askNewTitle(f.spareGroup("Add a title of your own"), fmt.Sprint("new-title", i+1))
	}
}

func (f *Form) askNewTitle(g *Group, name string) {
	choices := f.measureChoices("Choose")
	for _, id := range f.plan.Claims.Names() {
		choices = append(choices, Choice{Value: byClaim + id, Label: "Claims: " + plan.Spaced(id)})
	}
	called := g.ask(Field{Name: name + ".name", Label: "Called", Kind: Name})
	by := g.ask(Field{Name: name + ".by", Label: "It goes by", Kind: OneOf, Choices: choices})

	f.whenChanged(func() error {
		for _, field := range g.Fields {
			if field.Value() == "" {
				return errUnanswered(field, "the new title")
			}
		}
		title := f.addTitle(called.Value(), called.Value())
		if claim, found := strings.CutPrefix(by.Value(), byClaim); found {
			rankByClaim(title, claim)
		} else {
			title.Key("rank").SetTexts(by.is)
		}
		return nil
	}, g.Fields...)
}

func (f *Form) addTitle(stem, name string) *yamledit.Place {
	titles := f.root.Key("titles")
	title := titles.Key(newID(stem, "title", titles.Keys()))
	title.Key("name").Set(name)
	return title
}

func rankByClaim(title *yamledit.Place, claim string) {
	measure := title.Key("rank").Add()
	measure.Key("name").Set(plan.Spaced(claim))
	measure.Key("by").Set("me.claimed('" + claim + "')")
}

// rankByPainting brings the claim that the title goes by, and points for it that leave the standings alone.
func (f *Form) rankByPainting(title *yamledit.Place) {
	if slices.Contains(f.root.Key("claims").Keys(), painted) {
		rankByClaim(title, painted)
		return
	}
	if currencies := f.root.Key("currencies"); !slices.Contains(currencies.Texts(), hobby) {
		currencies.Add().Set(hobby)
	}
	f.addClaim(painted, "Units that have been painted", plan.BetweenGames)
	f.payClaim(painted, "Painted", hobby, "1")
	title.Key("rank").SetTexts([]string{hobby})
}
