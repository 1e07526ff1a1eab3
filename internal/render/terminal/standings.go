package terminal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/game"
	"skald/internal/view"
)

// Standings writes the ranking, with a column for each tie-break. It explains
// each place that the first tie-break does not settle, or with why every place.
func (p *Page) Standings(title string, standings []view.Standing, why bool) {
	if len(standings) == 0 {
		p.noGames()
		return
	}
	p.Line(p.paint(bold, "Standings") + " · " + title)
	p.Line("")
	var rows [][]string
	var reasons, order []string
	for i, s := range standings {
		c := columnsOf(s)
		headings, figures := c.headings, c.figures
		if i == 0 {
			rows = append(rows, p.header(slices.Concat([]string{"#", "Player"}, headings, []string{""})...))
		}
		figures[0] = p.paint(bold, figures[0])
		notes := wording.JoinSome(", ", wording.When(s.Player != "", s.Team),
			wording.When(s.Byes > 0, Count(s.Byes, "bye")), wording.When(s.Dropped, "dropped out"))
		rows = append(rows, slices.Concat([]string{strconv.Itoa(s.Rank), cmp.Or(s.Player, s.Team)}, figures, []string{p.paint(faint, notes)}))
		if s.Why != "" && (why || s.Rank != standings[i+1].Rank && s.TieBreaks[0] == standings[i+1].TieBreaks[0]) {
			reasons = append(reasons, s.Player+" is "+strings.ToLower(s.Why[:1])+s.Why[1:])
		}
	}
	p.table("", "rl"+strings.Repeat("r", len(rows[0])-3)+"l", rows)
	for _, tieBreak := range standings[0].TieBreaks {
		order = append(order, tieBreak.Name)
	}
	p.Line("")
	p.hanging("", "Ranked by "+strings.Join(order, ", then ")+".")
	for _, reason := range reasons {
		p.hanging("  • ", reason)
	}
}

// columns are the figures of one row, each once.
type columns struct{ ids, headings, figures []string }

// columnsOf gives Glory and Loot where they are used, the record, then any other figure that the campaign has.
func columnsOf(s view.Standing) (c columns) {
	currencies := view.Currencies(s.Balances)
	addBalances := func(standard bool) {
		for _, currency := range currencies {
			if standard == (currency == game.Glory || currency == game.Loot) {
				c.add(currency, plan.CurrencyName(currency), float64(s.Balances[currency]))
			}
		}
	}
	addBalances(true)
	c.addRecord(s.Wins, s.Draws, s.Losses)
	c.add(plan.VP, "VP", float64(s.VP))
	addBalances(false)
	c.addTieBreaks(s.TieBreaks)
	return c
}

func (c *columns) add(id, heading string, value float64) {
	if !slices.Contains(c.ids, id) {
		c.ids = append(c.ids, id)
		c.headings = append(c.headings, heading)
		c.figures = append(c.figures, view.TieBreak{Value: value}.Figure())
	}
}

func (c *columns) addRecord(wins, draws, losses int) {
	c.add(plan.Wins, "Won", float64(wins))
	c.add(plan.Draws, "Drawn", float64(draws))
	c.add("losses", "Lost", float64(losses))
}

// addTieBreaks leaves out the rung, which is the rank.
func (c *columns) addTieBreaks(tieBreaks []view.TieBreak) {
	for _, tieBreak := range tieBreaks {
		if tieBreak.ID != plan.Rung {
			c.add(tieBreak.ID, plan.CurrencyName(tieBreak.Name), tieBreak.Value)
		}
	}
}

// Uncounted writes which games the standings lack, or hold only until a ruling.
func (p *Page) Uncounted(open []events.GameID, pending []view.Pending) {
	var unfinished []string
	for _, id := range open {
		if !slices.ContainsFunc(pending, func(result view.Pending) bool { return result.Game == id }) {
			unfinished = append(unfinished, string(id))
		}
	}
	p.Pending(pending)
	if unfinished != nil {
		p.Line("")
		p.hanging("", "Not finished, and so not counted: "+strings.Join(unfinished, ", ")+".")
	}
}
