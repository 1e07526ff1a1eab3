package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// Amendment writes all that a new version of the rules changes.
func (p *Page) Amendment(a *view.Amendment, dryRun bool) {
	p.version(a.Version)
	p.settled(&a.Settled, "")
	if dryRun {
		p.Line("")
		p.Line("Nothing has been stored. Leave --dry-run out to go ahead.")
	}
}

// Versions writes the history of the rules.
func (p *Page) Versions(versions []view.Version) {
	for i, version := range versions {
		if i > 0 {
			p.Line("")
		}
		p.version(version)
	}
}

func (p *Page) version(v view.Version) {
	p.Line(wording.JoinSome(" · ", p.paint(bold, "Version "+strconv.Itoa(v.Version)), v.At.Format("2006-01-02"), "by "+v.By, v.Reach()))
	if v.Reason != "" {
		p.hanging("  ", v.Reason)
	}
	p.changes("  ", v.Lines)
}

// Claims writes the claims between games.
func (p *Page) Claims(claims []view.Claim) {
	if len(claims) == 0 {
		p.Line("Nothing has been claimed.")
		return
	}
	var rows [][]string
	for _, c := range claims {
		rows = append(rows, []string{
			strconv.Itoa(c.ID), c.Player, c.Claim, strconv.Itoa(c.Amount), c.Status, wording.JoinSome(" · ", c.Note, c.Because),
		})
	}
	p.List([]string{"#", "Player", "Claim", "Amount", "Status", "Note"}, rows)
}

// Working writes how an entry came about.
func (p *Page) Working(w view.Working) {
	p.hanging("", fmt.Sprintf("%s %s: %s", w.Entry.Holder(), amount(w.Entry), w.Entry.Reason))
	var games []string
	for _, id := range w.Games {
		games = append(games, string(id))
	}
	var facts [][]string
	if r := w.Rule; r != nil {
		facts = [][]string{
			{"Rule", fmt.Sprintf("%s (version %d)", r.Rule, r.Version)}, {"At", r.At},
			{"When", r.When}, {"Each", r.Each}, {"Where", r.Where}, {"Pays", r.Pays}, {"At most", strings.Join(r.Most, ", ")},
		}
	}
	p.facts(append(facts,
		[]string{"Capped from", wording.When(w.Uncapped != 0, strconv.Itoa(w.Uncapped))},
		[]string{"Games", strings.Join(games, ", ")},
		[]string{"Reverses", wording.When(w.Reverses != 0, fmt.Sprint("entry ", w.Reverses))},
		[]string{"Reversed by", wording.When(w.ReversedBy != 0, fmt.Sprint("entry ", w.ReversedBy))}))
	var numbers [][]string
	for _, number := range w.Numbers {
		numbers = append(numbers, []string{number.Value, number.Formula})
	}
	if numbers != nil {
		p.heading("Numbers")
		p.table("  ", "rw", numbers)
	}
}

// TeamStandings writes the teams' ranking.
func (p *Page) TeamStandings(teams []view.TeamStanding) {
	if len(teams) == 0 {
		p.Line("There are no teams.")
		p.Next("skald team set TEAM NAME…")
		return
	}
	var rows [][]string
	for i, team := range teams {
		var c columns
		c.addTieBreaks(team.TieBreaks)
		for _, currency := range view.Currencies(team.Balances) {
			c.add(currency, plan.CurrencyName(currency), float64(team.Balances[currency]))
		}
		c.addRecord(team.Wins, team.Draws, team.Losses)
		if i == 0 {
			rows = append(rows, p.header(append(append([]string{"#", "Team"}, c.headings...), "Players")...))
		}
		rows = append(rows, append(append([]string{strconv.Itoa(team.Rank), team.Team}, c.figures...), strings.Join(team.Players, ", ")))
	}
	p.table("", "rl"+strings.Repeat("r", len(rows[0])-3)+"w", rows)
}
