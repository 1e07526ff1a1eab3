package terminal

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/render/wording"
	"skald/internal/season"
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
		headings, figures := columns(s)
		if i == 0 {
			rows = append(rows, p.header(slices.Concat([]string{"#", "Player"}, headings, []string{""})...))
		}
		figures[0] = p.paint(bold, figures[0])
		notes := wording.JoinSome(", ", s.Team, wording.When(s.Byes > 0, Count(s.Byes, "bye")), wording.When(s.Dropped, "dropped out"))
		rows = append(rows, slices.Concat([]string{strconv.Itoa(s.Rank), s.Player}, figures, []string{p.paint(faint, notes)}))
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

// columns gives the usual figures, then any other that the campaign has.
func columns(s view.Standing) (headings, figures []string) {
	var shown []string
	add := func(id, heading string, value int) {
		if !slices.Contains(shown, id) {
			shown, headings, figures = append(shown, id), append(headings, heading), append(figures, strconv.Itoa(value))
		}
	}
	add("glory", "Glory", s.Glory)
	add("loot", "Loot", s.Loot)
	add("wins", "Won", s.Wins)
	add("draws", "Drawn", s.Draws)
	add("losses", "Lost", s.Losses)
	add("vp", "VP", s.VP)
	for _, currency := range slices.Sorted(maps.Keys(s.Currencies)) {
		add(currency, season.CurrencyName(currency), s.Currencies[currency])
	}
	for _, tieBreak := range s.TieBreaks {
		add(tieBreak.ID, season.CurrencyName(tieBreak.Name), tieBreak.Value)
	}
	return headings, figures
}

// Uncounted writes which games the standings lack, or hold only until a ruling.
func (p *Page) Uncounted(open []events.GameID, pending []view.Pending) {
	var unfinished []string
	for _, id := range open {
		if !slices.ContainsFunc(pending, func(result view.Pending) bool { return result.Game == id }) {
			unfinished = append(unfinished, string(id))
		}
	}
	if p.Pending(pending); unfinished != nil {
		p.Line("")
		p.hanging("", "Not finished, and so not counted: "+strings.Join(unfinished, ", ")+".")
	}
}
