package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// Games writes a line for each game.
func (p *Page) Games(games []view.Game) {
	if len(games) == 0 {
		p.noGames()
		return
	}
	rows := [][]string{p.header("Game", "Scenario", "Players", "State")}
	for i := range games {
		g := &games[i]
		state := string(g.Status)
		switch g.Status {
		case view.Playing:
			state += fmt.Sprintf(", round %d", g.Round)
		case view.Finished:
			state = wording.JoinSome(", ", wording.JoinSome(": ", wording.OrEmpty(g.Result), wording.OrEmpty(g.Winner)),
				wording.When(!g.Confirmed, p.paint(alert, "unconfirmed")))
		}
		rows = append(rows, []string{string(g.ID), g.ScenarioName, totals(g, ""), wording.JoinSome(", ", state, wording.When(g.Friendly, "friendly"))})
	}
	p.table("", "llll", rows)
}

func (p *Page) noGames() {
	p.Line("No game has been recorded yet.")
	p.Next("skald game new SCENARIO", "skald game import FILE")
}

// Ledger writes each entry with the balance that it leaves.
func (p *Page) Ledger(entries []view.Entry) {
	if len(entries) == 0 {
		p.Line("Nothing has been paid yet. A game pays once it is confirmed.")
		return
	}
	balances := map[[2]string]int{}
	rows := [][]string{p.header("#", "Game", "Player", "Amount", "", "Balance", "Reason")}
	for _, e := range entries {
		account := [2]string{e.Holder(), e.Currency}
		balances[account] += e.Amount
		rows = append(rows, []string{
			fmt.Sprint(e.ID), wording.OrEmpty(e.Game), e.Holder(),
			fmt.Sprintf("%+d", e.Amount), plan.CurrencyName(e.Currency), strconv.Itoa(balances[account]), e.Reason,
		})
	}
	p.table("", "rllrlrw", rows)
}

// List writes rows under headings; the last column wraps.
func (p *Page) List(headings []string, rows [][]string) {
	p.table("", strings.Repeat("l", len(headings)-1)+"w", append([][]string{p.header(headings...)}, rows...))
}
