package web

import (
	"cmp"
	"slices"

	"skald/internal/app"
	"skald/internal/view"
	"skald/internal/view/offer"
)

// sheetOrder is that in which a sheet's lines are recorded: a unit is marked before it dies, and hurt before it leaves.
var sheetOrder = []offer.Group{offer.Counter, offer.Owed, offer.Dice, offer.Marker, offer.Move, offer.State, offer.Harm, offer.Mend, offer.Exit}

// sheetPage is the end-of-game sheet: all that can change the score, to be ticked off at once.
type sheetPage struct {
	tablePage
	forms map[string][]offerForm // by piece
}

func showSheet(v *visit) error {
	p := sheetPage{tablePage: v.tablePage(), forms: map[string][]offerForm{}}
	if v.err != nil || !p.Playing() {
		return showTable(v)
	}
	for _, o := range p.Menu.Offers {
		if o.Scores && slices.Contains(sheetOrder, o.Group) {
			p.forms[o.Piece] = append(p.forms[o.Piece], layOutOffer(o, o.Line+"/"))
		}
	}
	return v.show("sheet", p)
}

// Ticks lists what can be ticked for a piece, or with "" for the game.
func (p sheetPage) Ticks(piece string) []offerForm { return p.forms[piece] }

// fillSheet works the totals out, and with "commit" records them.
func fillSheet(v *visit) error {
	rank := func(prefix string) int { return slices.Index(sheetOrder, offer.Group(v.field(prefix+"group"))) }
	prefixes := slices.DeleteFunc(v.fields("offer"), func(prefix string) bool { return !v.ticked(v.field(prefix + "main")) })
	slices.SortStableFunc(prefixes, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	var lines []string
	for _, prefix := range prefixes {
		lines = append(lines, v.filledLine(prefix))
	}

	// A tick may itself end the game, as the death of a warcaster does.
	ended := false
	if lines != nil {
		rehearsal := ask(v, app.PreviewAct, v.actOf(lines))
		ended = v.err == nil && rehearsal.Game.Status == view.Finished
	}
	if !ended {
		lines = append(lines, "end-game")
	}
	if v.ticked("commit") {
		return v.goToGame(v.act(lines...))
	}
	rehearsal := ask(v, app.PreviewAct, v.actOf(lines))
	if v.err != nil {
		return v.err
	}
	return v.within("tally", foreseen(rehearsal.Game))
}
