package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/view"
)

// Audit writes a game's record, beginning with what an arbiter would want to see first.
func (p *Page) Audit(a *view.Audit) {
	g := &a.Game
	p.title(g)
	p.hanging("", p.status(g))

	var findings []string
	for _, f := range a.Findings {
		where := wording.JoinSome(" of ", numbers(f.Actions),
			wording.When(f.Actions != nil && f.Revision != g.Revision, fmt.Sprintf("revision %d", f.Revision)))
		findings = append(findings, f.Text+wording.When(where != "", p.paint(faint, " ("+where+")")))
	}
	if findings == nil {
		findings = []string{"Nothing stands out."}
	}
	p.bullets("Look first", findings)
	p.points(g, a.Revisions[len(a.Revisions)-1].Actions)
	for _, revision := range a.Revisions {
		p.heading("Actions" + wording.When(len(a.Revisions) > 1, fmt.Sprintf(" of revision %d", revision.Number)) +
			wording.When(revision.Number < g.Revision, ", since corrected"))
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
func (p *Page) points(g *view.Game, actions []view.AuditedAction) {
	p.heading("Points")
	trace := func(lines []view.ScoreLine, unit string) {
		for _, line := range lines {
			p.hanging(fmt.Sprintf("  %+5d %s  ", line.Points, unit), line.Rule)
			for _, number := range line.Actions {
				action := actions[number-1]
				p.hanging(p.paint(faint, fmt.Sprintf("%16s ", "#"+strconv.Itoa(number))), action.Line+p.paint(faint, " · "+action.By))
			}
		}
	}
	for _, player := range g.Players {
		p.Line("  " + wording.JoinSome(" · ", p.paint(bold, player.Name),
			wording.When(player.CP != 0, fmt.Sprintf("%d CP", player.CP)), fmt.Sprintf("%d VP", player.VP)))
		trace(player.CPLines, "CP")
		trace(player.Lines, "VP")
	}
}

var diceNotes = map[string]string{"typed": "dice typed in", "tracker": "Skald rolled", "phone": "a phone rolled"}

// auditedActions gives the time and the recorder wherever either changes.
func (p *Page) auditedActions(actions []view.AuditedAction) {
	var last string
	for _, a := range actions {
		if byline := moment(a.Byline) + "  " + a.By; byline != last {
			last = byline
			p.Line("  " + p.paint(faint, byline))
		}
		notes := wording.JoinSome(", ", diceNotes[a.Dice], wording.When(a.Amended, "amended"), wording.When(a.Undone, "undone"),
			wording.When(a.Struck, "struck"), wording.When(a.ByRuling, "by a ruling"))
		p.hanging(p.paint(faint, fmt.Sprintf("%7s  ", "#"+strconv.Itoa(a.Number))), a.Line+wording.When(notes != "", p.paint(alert, " ("+notes+")")))
	}
}

func (p *Page) history(history []view.AuditEvent) {
	if len(history) > 0 {
		p.heading("History")
	}
	for _, h := range history {
		p.hanging("  "+p.paint(faint, moment(h.Byline))+"  ", h.By+" · "+h.Text)
		if h.Before != nil {
			p.hanging(p.paint(faint, "    before  "), h.Before.String())
			p.hanging(p.paint(faint, "    after   "), h.After.String())
		}
	}
}
