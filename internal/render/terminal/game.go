package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// mostCauses is how many action numbers stand beside a score line.
const mostCauses = 6

// Game writes a game. What matters most comes last, nearest the prompt.
func (p *Page) Game(g *view.Game, recorded []view.Action) {
	l := legendOf(g)
	p.title(g)
	if !g.Paper || len(g.Units) > 0 {
		p.board(g, l)
	}
	p.armies(g, l)
	p.markers(g, l)
	p.places(g, l)
	p.bullets("Remember", g.Reminders)
	switch {
	case g.Status == view.Playing:
		p.bullets("Still owed", g.Owed)
	case !g.Paper:
		p.bullets("Never recorded", g.Owed)
	}
	p.score(g, l)
	if recorded != nil {
		p.heading("Recorded")
		p.Actions(recorded)
	}
	p.Line("")
	p.hanging("", p.status(g))
}

func (p *Page) title(g *view.Game) {
	parts := []string{p.paint(bold, g.ScenarioName), "game " + string(g.ID)}
	for _, name := range slices.Sorted(maps.Keys(g.Options)) {
		parts = append(parts, name+"="+g.Options[name])
	}
	p.hanging("", wording.JoinSome(" · ", append(parts, g.Played, wording.When(g.Stake != "", "for "+g.StakeName),
		wording.When(g.Friendly, "friendly"), revision(g))...))
}

func revision(g *view.Game) string {
	return wording.When(g.Revisions > 1, fmt.Sprintf("revision %d of %d", g.Revision, g.Revisions))
}

func (p *Page) score(g *view.Game, l legend) {
	if g.Status == view.Mustering {
		return
	}
	p.heading("Score")
	anyCP := wording.AnyCP(g)
	for _, player := range g.Players {
		parts := []string{p.paint(bold+";"+l.colours[player.Name], player.Name),
			wording.When(anyCP, fmt.Sprintf("%d CP", player.CP)), fmt.Sprintf("%d VP", player.VP)}
		for _, name := range slices.Sorted(maps.Keys(player.Counters)) {
			parts = append(parts, wording.When(player.Counters[name] != 0, fmt.Sprintf("%s %d", name, player.Counters[name])))
		}
		p.hanging("  ", wording.JoinSome(" · ", append(parts, wording.When(player.Conceded, "conceded"))...))
		for _, line := range player.CPLines {
			p.hanging(fmt.Sprintf("  %+5d CP  ", line.Points), p.reason(line))
		}
		for _, line := range player.Lines {
			p.hanging(fmt.Sprintf("  %+5d%s  ", line.Points, wording.When(anyCP, " VP")), p.reason(line))
		}
	}
}

func (p *Page) reason(line view.ScoreLine) string {
	var causes []string
	if len(line.Actions) > mostCauses {
		causes = append(causes, "…")
	}
	for _, action := range line.Actions[max(0, len(line.Actions)-mostCauses):] {
		causes = append(causes, "#"+strconv.Itoa(action))
	}
	return line.Rule + wording.When(causes != nil, p.paint(faint, " ("+strings.Join(causes, " ")+")"))
}

func (p *Page) status(g *view.Game) string {
	switch g.Status {
	case view.Mustering:
		return p.paint(bold, "Mustering.")
	case view.Playing:
		if g.Awaiting != "" {
			return p.paint(bold, fmt.Sprintf("Round %d is over, and the game waits for a roll", g.Round))
		}
		round := fmt.Sprintf("Round %d", g.Round) + wording.When(g.LastRound >= g.Round, fmt.Sprintf(" of %d", g.LastRound))
		return p.paint(bold, wording.JoinSome(" · ", round, whoseTurn(g.Acting)))
	case view.Void:
		return p.paint(bold, "Void.") + " By a ruling, it has no result and pays nothing."
	}
	return wording.JoinSome(" ",
		wording.When(g.Result != nil, wording.JoinSome(" ", g.Because+".", p.paint(bold, verdict(g)+"."), payout(g))),
		wording.When(g.Status == view.Disputed, p.paint(alert, "It is disputed, and stays as it is until that is settled.")),
		wording.When(g.Revision < g.Revisions, p.paint(alert, "A ruling has since corrected it.")))
}

func whoseTurn(acting []string) string {
	return wording.When(acting != nil, names.And(acting)+"'s turn")
}

func verdict(g *view.Game) string {
	switch {
	case g.Winner == nil:
		return "It is a draw"
	case wording.OrEmpty(g.Result) == "decisive":
		return "A decisive victory for " + *g.Winner
	}
	return "A victory for " + *g.Winner
}

func payout(g *view.Game) string {
	paid := wording.Pays(g)
	switch {
	case g.Friendly:
		return "A friendly game pays nothing."
	case paid == "":
		return "It pays nothing" + wording.When(!g.Confirmed, ", and counts once it is confirmed") + "."
	case g.Confirmed:
		return "It paid " + paid + "."
	}
	return "Once confirmed, it pays " + paid + "."
}

// Actions writes numbered lines, and what they led to.
func (p *Page) Actions(actions []view.Action) {
	for _, a := range actions {
		lead, line := fmt.Sprintf("%5s  ", "#"+strconv.Itoa(a.Number)), a.Line
		if gone := wording.JoinSome("", wording.When(a.Undone, "undone"), wording.When(a.Struck, "struck")); gone != "" {
			p.hanging(p.paint(faint, lead), p.paint(faint, line+" ("+gone+")"))
			continue
		}
		p.hanging(p.paint(faint, lead), line+wording.When(a.Amended, p.paint(faint, " (amended)")))
		for _, outcome := range a.LedTo {
			p.hanging("         → ", outcome)
		}
	}
}

// Frame writes a turn of a replay: the first with the title, the last with the result.
func (p *Page) Frame(f *view.Frame, first, last bool) {
	g, l := &f.Game, legendOf(&f.Game)
	if first {
		p.title(g)
	}
	if f.Round == 0 {
		p.heading("━━ The muster")
	} else {
		p.heading(wording.JoinSome(" · ", fmt.Sprintf("━━ Turn %d.%d", f.Round, f.Turn), whoseTurn(f.Acting)))
	}
	p.Actions(f.Actions)
	p.board(g, l)
	if first {
		p.armies(g, l)
	}
	if last {
		p.score(g, l)
		p.Line("")
		p.hanging("", p.status(g))
	} else if !first {
		p.Line(totals(g, " VP"))
	}
}

func totals(g *view.Game, unit string) string {
	var parts []string
	for _, player := range g.Players {
		points := wording.When(g.Status != view.Mustering, strconv.Itoa(player.VP)+unit)
		parts = append(parts, wording.JoinSome(" ", player.Name, points, wording.When(player.CP != 0, fmt.Sprintf("(%d CP)", player.CP))))
	}
	return strings.Join(parts, ", ")
}
