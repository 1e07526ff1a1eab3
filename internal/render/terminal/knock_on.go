package terminal

import (
	"fmt"
	"slices"
	"strconv"

	"skald/internal/render/wording"
	"skald/internal/season"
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
	p.heading("Ledger")
	if len(k.Entries) == 0 {
		p.Line("  No entry.")
	}
	p.entries(k.Entries)
	p.standingsChanges(k.StandingsBefore, k.StandingsAfter)

	var relied []string
	for _, spent := range k.Spent {
		relied = append(relied, fmt.Sprintf("%s has since spent %d %s: %s", spent.Player, -spent.Amount, season.CurrencyName(spent.Currency), spent.Reason))
	}
	p.bullets("What relied on the old result, and stays", append(relied, k.Relied...))
	var debts []string
	for _, debt := range k.Debts {
		text := fmt.Sprintf("%s is left owing %d %s", debt.Player, debt.Amount, season.CurrencyName(debt.Currency))
		debts = append(debts, text+wording.When(debt.Waived, ", which is waived.")+wording.When(!debt.Waived, ". Later rewards pay it off, unless the ruling is made with --waive."))
	}
	p.bullets("Debts", debts)
}

func (p *Page) entries(entries []view.Entry) {
	var rows [][]string
	for _, e := range entries {
		rows = append(rows, []string{e.Player, amount(e), e.Reason})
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
	rows := [][]string{p.header("#", "Player", "Glory", "Loot", "Won", "Drawn", "Lost", "VP")}
	for _, is := range after {
		was := is
		if i := slices.IndexFunc(before, func(row view.Standing) bool { return row.Player == is.Player }); i >= 0 {
			was = before[i]
		}
		rows = append(rows, []string{
			fromTo(was.Rank, is.Rank), is.Player, fromTo(was.Glory, is.Glory), fromTo(was.Loot, is.Loot),
			fromTo(was.Wins, is.Wins), fromTo(was.Draws, is.Draws), fromTo(was.Losses, is.Losses), fromTo(was.VP, is.VP),
		})
	}
	p.heading("Standings")
	p.table("  ", "rlrrrrrr", rows)
}

func fromTo(before, after int) string {
	return wording.When(before != after, strconv.Itoa(before)+" → ") + strconv.Itoa(after)
}
