package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"skald/campaign"
)

// Audit writes a game's record, beginning with what an arbiter would want to see first.
func (p *Page) Audit(a *campaign.Audit) {
	g := &a.Game
	p.title(g)
	p.hanging("", p.status(g))

	var findings []string
	for _, f := range a.Findings {
		where := joinSome(" of ", numbers(f.Actions), when(f.Actions != nil && f.Revision != g.Revision, fmt.Sprintf("revision %d", f.Revision)))
		findings = append(findings, f.Text+when(where != "", p.paint(faint, " ("+where+")")))
	}
	if findings == nil {
		findings = []string{"Nothing stands out."}
	}
	p.bullets("Look first", findings)
	p.points(g, a.Revisions[len(a.Revisions)-1].Actions)
	for _, revision := range a.Revisions {
		p.heading("Actions" + when(len(a.Revisions) > 1, fmt.Sprintf(" of revision %d", revision.Number)) + when(revision.Number < g.Revision, ", since corrected"))
		p.auditedActions(revision.Actions)
	}
	p.history(a.History)
	for i := range a.Disputes {
		p.Line("")
		p.Dispute(&a.Disputes[i])
	}
	var rows [][]string
	for _, e := range a.Entries {
		rows = append(rows, []string{p.paint(faint, moment(e.Byline)), e.Player, amount(e.Entry), e.Reason})
	}
	if rows != nil {
		p.heading("Ledger")
		p.table("  ", "lllw", rows)
	}
}

func numbers(actions []int) string {
	words := make([]string, len(actions))
	for i, action := range actions {
		words[i] = "#" + strconv.Itoa(action)
	}
	return strings.Join(words, " ")
}

// points traces each score line to its actions.
func (p *Page) points(g *campaign.GameView, actions []campaign.AuditedAction) {
	p.heading("Points")
	trace := func(lines []campaign.LineView, unit string) {
		for _, line := range lines {
			p.hanging(fmt.Sprintf("  %+5d %s  ", line.Points, unit), line.Rule)
			for _, number := range line.Actions {
				action := actions[number-1]
				p.hanging(p.paint(faint, fmt.Sprintf("%16s ", "#"+strconv.Itoa(number))), action.Line+p.paint(faint, " · "+action.By))
			}
		}
	}
	for _, player := range g.Players {
		p.Line("  " + joinSome(" · ", p.paint(bold, player.Name), when(player.CP != 0, fmt.Sprintf("%d CP", player.CP)), fmt.Sprintf("%d VP", player.VP)))
		trace(player.CPLines, "CP")
		trace(player.Lines, "VP")
	}
}

var diceNotes = map[string]string{"typed": "dice typed in", "tracker": "Skald rolled"}

// auditedActions gives the time and the recorder wherever either changes.
func (p *Page) auditedActions(actions []campaign.AuditedAction) {
	var rows [][]string
	var last string
	for _, a := range actions {
		at, by := moment(a.Byline), a.By
		if at+by == last {
			at, by = "", ""
		} else {
			last = at + by
		}
		notes := joinSome(", ", diceNotes[a.Dice], when(a.Amended, "amended"), when(a.Undone, "undone"), when(a.Struck, "struck"), when(a.ByRuling, "by a ruling"))
		rows = append(rows, []string{p.paint(faint, at), by, p.paint(faint, "#"+strconv.Itoa(a.Number)), a.Line + when(notes != "", p.paint(alert, " ("+notes+")"))})
	}
	p.table("  ", "llrw", rows)
}

func (p *Page) history(history []campaign.Happening) {
	var rows [][]string
	for _, h := range history {
		rows = append(rows, []string{p.paint(faint, moment(h.Byline)), h.By, h.Text})
		if h.Before != nil {
			rows = append(rows, []string{"", p.paint(faint, "  before"), h.Before.String()}, []string{"", p.paint(faint, "  after"), h.After.String()})
		}
	}
	if rows != nil {
		p.heading("History")
		p.table("  ", "llw", rows)
	}
}
