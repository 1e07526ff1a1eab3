package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/view"
)

// Wares writes what a player can buy.
func (p *Page) Wares(wares []view.Ware) {
	if len(wares) == 0 {
		p.Line("Nothing can be bought now.")
		return
	}
	rows := [][]string{p.header("Offer", "")}
	for _, ware := range wares {
		var prices []string
		for _, choice := range ware.Choices {
			prices = append(prices, wording.JoinSome(": ", choice.ID, choice.Costs))
		}
		rows = append(rows, []string{ware.ID, wording.JoinSome(" ", ware.Says, strings.Join(prices, "; "))})
	}
	p.table("", "lw", rows)
}

// UnitStory writes what a unit has been through.
func (p *Page) UnitStory(u view.UnitStory) {
	p.Line(wording.JoinSome(" · ", p.paint(bold, u.Player+"'s "+u.Title()), wording.When(u.Dismissed, "dismissed"), p.unitNotes(u.RosterUnit)))
	for _, c := range u.Chapters {
		told := wording.Chapter(c)
		for _, entry := range c.Entries {
			told = append(told, fmt.Sprintf("%+d %s: %s.", entry.Amount, plan.CurrencyName(entry.Currency), entry.Reason))
		}
		game := wording.When(c.Game != "", fmt.Sprintf("game %s against %s (%s)", c.Game, names.And(c.Against), c.Result))
		p.bullets(wording.JoinSome(", ", c.Day, game), told)
	}
}

func (p *Page) unitNotes(u view.RosterUnit) string {
	notes := slices.Concat(u.Flags, u.Traits, u.Items)
	for _, currency := range slices.Sorted(maps.Keys(u.Balances)) {
		notes = append(notes, fmt.Sprintf("%d %s", u.Balances[currency], plan.CurrencyName(currency)))
	}
	alerts := wording.JoinSome(", ", wording.When(u.Status != scoreboard.Ready, u.Status), strings.Join(u.Conditions, ", "),
		wording.When(len(u.Owed) > 0, "owes "+names.And(u.Owed)))
	return wording.JoinSome("; ", strings.Join(notes, ", "), wording.When(alerts != "", p.paint(alert, alerts)),
		wording.When(u.Enemies != nil, "sworn against "+names.And(u.Enemies)))
}
