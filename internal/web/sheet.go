package web

import (
	"cmp"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/render/wording"
	"skald/internal/view/offer"
	"skald/internal/web/table"
)

// sheetOrder is that in which a sheet's lines are recorded: a unit is marked before it dies, and hurt before it leaves.
var sheetOrder = []offer.Group{
	offer.Bank, offer.Counter, offer.Objective, offer.Card, offer.Owed, offer.Dice,
	offer.Marker, offer.Move, offer.State, offer.Harm, offer.Mend, offer.Exit, offer.Turn,
}

// sheetPage is the end-of-game sheet: all that can change the score, to be ticked off at once.
type sheetPage struct {
	tablePage
	Banked []table.OfferForm
	forms  map[string][]table.OfferForm // by piece
}

func showSheet(v *visit) error {
	p := sheetPage{tablePage: v.tablePage(), forms: map[string][]table.OfferForm{}}
	if v.err != nil || !p.Playing() {
		return showTable(v)
	}
	for _, o := range p.Menu.Offers {
		switch form := table.LayOut(o, o.Line+"/"); {
		case !o.Scores || !slices.Contains(sheetOrder, o.Group):
		case o.Group == offer.Bank:
			p.Banked = append(p.Banked, form)
		case o.Group == offer.Turn && len(o.Blanks) == 1:
			p.forms[""] = append(p.forms[""], tickForEach(o)...)
		default:
			p.forms[o.Piece] = append(p.forms[o.Piece], form)
		}
	}
	return v.show("sheet", p)
}

// tickForEach gives each choice of an offer a tick of its own, since more than one player may concede.
func tickForEach(o offer.Offer) (forms []table.OfferForm) {
	for _, choice := range o.Blanks[0].Choices {
		one := offer.Offer{Group: o.Group, Label: o.Label + ": " + choice.Label, Line: o.Fill(choice.Word)}
		forms = append(forms, table.LayOut(one, one.Line+"/"))
	}
	return forms
}

// Ticks lists what can be ticked for a piece, or with "" for the game.
func (p sheetPage) Ticks(piece string) []table.OfferForm { return p.forms[piece] }

// Verdict asks whether the game was won in a way that the ticks do not show.
func (p sheetPage) Verdict() verdictForm {
	return verdictForm{Winners: p.winners(), Ways: p.Menu.Muster.Totals.Ways}
}

// tally is what a sheet comes to, after so many actions of its game.
type tally struct {
	Game  table.Game
	After int
	Stale bool // it takes the place of one that had been overtaken
}

// fillSheet works the totals out, and with "commit" records them.
func fillSheet(v *visit) error {
	rank := func(prefix string) int { return slices.Index(sheetOrder, offer.Group(v.field(prefix+"group"))) }
	prefixes := slices.DeleteFunc(v.fields("offer"), func(prefix string) bool { return !v.ticked(v.field(prefix + "main")) })
	slices.SortStableFunc(prefixes, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	var lines []string
	for _, prefix := range prefixes {
		lines = append(lines, v.form().FilledLine(prefix))
	}
	closing := wording.Some("end-game", table.Pair("winner", v.field("winner")), table.Pair("how", v.field("way")))
	sheet := v.actOf(append(lines, strings.Join(closing, " ")))
	sheet.Sheet = true
	if v.ticked("commit") {
		seen := sheet
		if v.ticked("after") {
			seen.After = new(v.number("after"))
		}
		if err := v.end(seen); !v.wentStale() {
			return err
		}
	}
	actions := deref(ask(v, app.ShowGame, app.GameAt{Game: v.game()})).Actions
	rehearsal := ask(v, app.PreviewAct, sheet)
	if v.err != nil {
		return v.err
	}
	return v.within("tally", tally{gameInPreview(rehearsal.Game), actions, v.ticked("commit")})
}
