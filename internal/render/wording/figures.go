package wording

import (
	"slices"
	"strconv"
	"strings"

	"skald/internal/plan"
	"skald/internal/view"
)

// Figure is a number of a row of standings, under its heading.
type Figure struct{ Name, Value string }

// inRecord are the tie-breaks that every table shows anyway, as its rank or its record.
var inRecord = []string{plan.Rung, plan.Wins, plan.Draws, plan.VP}

// Figures lists what a row is ranked by first, and then its other balances.
func Figures(tieBreaks []view.TieBreak, balances map[string]int) (figures []Figure) {
	var lead view.TieBreak
	if len(tieBreaks) > 0 && !slices.Contains(inRecord, tieBreaks[0].ID) {
		lead = tieBreaks[0]
		figures = append(figures, Figure{Capital(lead.Name), lead.Figure()})
	}
	for _, currency := range view.Currencies(balances) {
		if currency != lead.ID {
			figures = append(figures, Figure{plan.CurrencyName(currency), strconv.Itoa(balances[currency])})
		}
	}
	return figures
}

// Balances writes "3 Glory, 1 Loot", or "" if the campaign has no currency.
func Balances(balances map[string]int) string {
	var all []string
	for _, figure := range Figures(nil, balances) {
		all = append(all, figure.Value+" "+figure.Name)
	}
	return strings.Join(all, ", ")
}
