package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// KnockOn writes all that a ruling changes. Its lines are left out where they have just been shown.
func (p *Page) KnockOn(k *view.KnockOn, withLines bool) {
	if withLines && slices.ContainsFunc(k.Lines, func(l view.LineChange) bool { return !l.Kept() }) {
		p.heading("Lines")
		p.changes("  ", k.Lines)
	}
	p.scoreChanges(k)
	p.heading("Result")
	p.hanging("  Before  ", k.Before.Outcome().String())
	p.hanging("  After   ", k.After.Outcome().String())
	p.settled(&k.Settled, ", unless the ruling is made with --waive")
}

// settled writes what settling again has changed. The remedy ends the sentence about a debt.
func (p *Page) settled(k *view.Settled, remedy string) {
	p.heading("Ledger")
	if len(k.Entries) == 0 {
		p.Line("  No entry.")
	}
	p.entries(k.Entries)
	p.standingsChanges(k.StandingsBefore, k.StandingsAfter)
	p.bullets("What else changes", k.Changes)

	var relied []string
	for _, spent := range k.Spent {
		relied = append(relied, fmt.Sprintf("%s has since spent %d %s: %s", spent.Holder(), -spent.Amount, plan.CurrencyName(spent.Currency), spent.Reason))
	}
	p.bullets("What relied on the old result, and stays", append(relied, k.Relied...))
	var debts []string
	for _, debt := range k.Debts {
		debts = append(debts, debt.Says()+cmp.Or(wording.When(debt.Waived, ", which is waived."), ". Later rewards pay it off"+remedy+"."))
	}
	p.bullets("Debts", debts)
}

func (p *Page) entries(entries []view.Entry) {
	var rows [][]string
	for _, e := range entries {
		rows = append(rows, []string{e.Holder(), amount(e), e.Reason})
	}
	p.table("  ", "llw", rows)
}

func (p *Page) scoreChanges(k *view.KnockOn) {
	var rows [][]string
	for _, before := range k.Before.Players {
		after := k.After.Players[slices.IndexFunc(k.After.Players, func(player view.Player) bool { return player.Name == before.Name })]
		rows = slices.Concat(rows, lineChanges(before.Name, "VP", before.Lines, after.Lines), lineChanges(before.Name, "CP", before.CPLines, after.CPLines))
	}
	if rows != nil {
		p.heading("Score")
		p.table("  ", "llw", rows)
	}
}

// lineChanges has a row for each rule that now gives a player other points.
func lineChanges(player, unit string, before, after []view.ScoreLine) (rows [][]string) {
	sum := func(lines []view.ScoreLine, rule string) (points int) {
		for _, line := range lines {
			if line.Rule == rule {
				points += line.Points
			}
		}
		return points
	}
	seen := map[string]bool{}
	for _, line := range slices.Concat(before, after) {
		if was, is := sum(before, line.Rule), sum(after, line.Rule); was != is && !seen[line.Rule] {
			rows = append(rows, []string{player, fromTo(was, is) + " " + unit, line.Rule})
		}
		seen[line.Rule] = true
	}
	return rows
}

func (p *Page) standingsChanges(before, after []view.Standing) {
	if len(after) == 0 {
		return
	}
	headings := columnsOf(after[0]).headings
	rows := [][]string{p.header(append([]string{"#", "Player"}, headings...)...)}
	for _, is := range after {
		was := is
		if i := slices.IndexFunc(before, func(row view.Standing) bool { return row.Player == is.Player }); i >= 0 {
			was = before[i]
		}
		row, old, fresh := []string{fromTo(was.Rank, is.Rank), is.Player}, columnsOf(was), columnsOf(is)
		for i, figure := range fresh.figures {
			if j := slices.Index(old.ids, fresh.ids[i]); j >= 0 {
				figure = fromTo(old.figures[j], figure)
			}
			row = append(row, figure)
		}
		rows = append(rows, row)
	}
	p.heading("Standings")
	p.table("  ", "rl"+strings.Repeat("r", len(headings)), rows)
}

func fromTo[T comparable](before, after T) string {
	return wording.When(before != after, fmt.Sprint(before)+" → ") + fmt.Sprint(after)
}
