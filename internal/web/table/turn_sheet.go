package table

import (
	"slices"
	"strings"

	"skald/internal/view"
	"skald/internal/view/offer"
)

// TurnSheet is the score sheet of a game that is kept by ticking objectives, cards and points as the turns go.
type TurnSheet struct {
	Objectives []OfferForm
	Players    []PlayerSheet
	Rounds     []int
}

// PlayerSheet is one player's part of it.
type PlayerSheet struct {
	Side
	ByRound  []int // the VP that they gained, from round 0, the start
	Hand     []HandCard
	Draw     *OfferForm
	Counters []OfferForm
}

// HandCard is a card that can be scored or discarded.
type HandCard struct{ Score, Discard OfferForm }

// TurnSheet is nil for a game that is scored by what happens to its units.
func (p Table) TurnSheet() *TurnSheet {
	var sheet TurnSheet
	var forms []OfferForm
	ticked := false
	for _, o := range p.Menu.Offers {
		if o.Row == nil || o.Row.Aside {
			continue
		}
		ticked = ticked || o.Group != offer.Counter || len(p.Game.Units) == 0
		form := LayOut(o, "")
		form.Action = p.Action()
		if o.Group == offer.Objective {
			sheet.Objectives = append(sheet.Objectives, form)
		} else {
			forms = append(forms, form)
		}
	}
	if !ticked {
		return nil
	}
	for round := range p.Game.Round + 1 {
		sheet.Rounds = append(sheet.Rounds, round)
	}
	for _, s := range p.Armies() {
		sheet.Players = append(sheet.Players, sheetOf(s, forms, p.Timeline.gains(s.Name, p.Game.Round)))
	}
	return &sheet
}

func sheetOf(s Side, forms []OfferForm, byRound []int) PlayerSheet {
	sheet := PlayerSheet{Side: s, ByRound: byRound}
	for _, form := range forms {
		switch verb, _, _ := strings.Cut(form.Line, " "); {
		case form.Row.Player != s.Name:
		case verb == "score":
			sheet.Hand = append(sheet.Hand, HandCard{Score: form})
		case verb == "discard": // it follows the same card's score
			sheet.Hand[len(sheet.Hand)-1].Discard = form
		case verb == "draw":
			sheet.Draw = &form
		default:
			sheet.Counters = append(sheet.Counters, form)
		}
	}
	return sheet
}

// gains lists the VP that a player gained in each round up to the last.
func (t Timeline) gains(player string, last int) []int {
	gains, before := make([]int, last+1), 0
	for _, step := range t {
		i := slices.IndexFunc(step.Totals, func(total view.Total) bool { return total.Player == player })
		if step.InForce && i >= 0 && step.Round <= last {
			gains[step.Round] += step.Totals[i].VP - before
			before = step.Totals[i].VP
		}
	}
	return gains
}

// Opening reports whether anyone had points from the start.
func (s TurnSheet) Opening() bool {
	return slices.ContainsFunc(s.Players, func(p PlayerSheet) bool { return p.ByRound[0] != 0 })
}
