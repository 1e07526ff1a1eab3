package terminal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// Player writes all about one player.
func (p *Page) Player(v *view.Profile) {
	p.Line(wording.JoinSome(" · ", p.paint(bold, v.Player), fmt.Sprintf("rank %d", v.Rank), wording.When(v.Team != "", "team "+v.Team),
		wording.When(v.Organiser, "organiser"), wording.When(v.Dropped, "dropped out")))
	var next, counters []string
	for _, t := range v.Tables {
		next = append(next, fmt.Sprintf("%s, in round %d", t.Title, t.Round)+wording.When(len(t.Scenarios) == 1, " at "+strings.Join(t.Scenarios, "")))
	}
	for _, name := range slices.Sorted(maps.Keys(v.Counters)) {
		counters = append(counters, fmt.Sprintf("%d %s", v.Counters[name], plan.CurrencyName(name)))
	}
	p.facts([][]string{
		{"Record", fmt.Sprintf("%d won, %d drawn, %d lost", v.Wins, v.Draws, v.Losses) + wording.When(v.Byes > 0, ", "+Count(v.Byes, "bye"))},
		{"Has", holdings(v)},
		{"Plays", wording.JoinSome("; ", wording.When(v.Bye, "nobody this round: a bye"), strings.Join(next, "; "))},
		{"Begins with", strings.Join(counters, ", ")},
	})
	if v.Roster != nil {
		p.Line("")
		p.Roster(v)
	}
}

// Holdings writes a player's balances and items.
func (p *Page) Holdings(v *view.Profile) { p.hanging("", v.Player+" has "+holdings(v)+".") }

func holdings(v *view.Profile) string {
	all := wording.Some(wording.Balances(v.Balances))
	for _, item := range v.Items {
		all = append(all, item.Name+wording.When(item.Count > 1, fmt.Sprintf(" ×%d", item.Count))+wording.When(item.Count < 0, " (owed)"))
	}
	return cmp.Or(strings.Join(all, ", "), "nothing")
}

// Roster writes a player's units, and the upgrades that are on offer.
func (p *Page) Roster(v *view.Profile) {
	r := v.Roster
	if r == nil {
		p.Line(v.Player + " has no roster.")
		return
	}
	total := points(r.Points) + wording.When(r.Limit > 0, fmt.Sprintf(" of %d", r.Limit)) + " points"
	p.Line(wording.JoinSome(" · ", p.paint(bold, v.Player+"'s roster"), total, wording.When(r.ArmyLimit > 0, fmt.Sprintf("next army up to %d", r.ArmyLimit))))
	rows := [][]string{p.header("Unit", "Type", "Models", "Points", "Games", "")}
	for _, u := range r.Units {
		notes := wording.JoinSome("; ", u.Name, p.unitNotes(u))
		rows = append(rows, []string{u.ID, cmp.Or(u.Type, "?"), strconv.Itoa(u.Models), points(u.Cost), strconv.Itoa(len(u.Fought)), notes})
	}
	p.table("  ", "llrrrw", rows)
	var offers []string
	for _, offer := range r.Offers {
		offers = append(offers, fmt.Sprintf("%s, for %s. %s", offer.Upgrade, names.Or(offer.Units), offer.Says))
	}
	p.bullets("Upgrades on offer", offers)
}

func points(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
