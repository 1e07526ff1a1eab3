package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// linesAround is how many kept lines stand on each side of a change.
const linesAround = 2

// Disputes writes a line for each dispute.
func (p *Page) Disputes(disputes []view.Dispute) {
	if len(disputes) == 0 {
		p.Line("No game is disputed.")
		return
	}
	rows := [][]string{p.header("Game", "Players", "Opened", "By", "State", "Reason")}
	for _, d := range disputes {
		rows = append(rows, []string{string(d.Game), strings.Join(d.Players, ", "), Time(d.Opened.At), d.Opened.Speaker, d.Status, d.Opened.Text})
	}
	p.table("", "lllllw", rows)
	p.Next("skald dispute show " + string(disputes[0].Game))
}

// Dispute writes all that was said and done in a dispute, in order.
func (p *Page) Dispute(d *view.Dispute) {
	p.Line(wording.JoinSome(" · ", p.paint(bold, fmt.Sprintf("Dispute %d of game %s", d.Number, d.Game)), d.Status))
	p.hanging("  Disputed: ", d.Before.String())
	if d.Action != nil {
		p.hanging("  About: ", fmt.Sprintf("#%d %s", d.Action.Number, d.Action.Line))
	}
	type step struct {
		view.Statement
		did   string
		lines []view.LineChange
	}
	steps := []step{{d.Opened, "opened it", nil}}
	for _, statement := range d.Statements {
		steps = append(steps, step{statement, "said", nil})
	}
	for _, proposal := range d.Proposals {
		steps = append(steps, step{proposal.Statement, fmt.Sprintf("made proposal %d", proposal.Number), proposal.Lines})
		for _, consent := range proposal.Accepted {
			steps = append(steps, step{consent, fmt.Sprintf("accepted proposal %d", proposal.Number), nil})
		}
		if proposal.Declined != nil {
			steps = append(steps, step{*proposal.Declined, fmt.Sprintf("declined proposal %d", proposal.Number), nil})
		}
	}
	switch {
	case d.Open() || d.Agreed:
	case d.After == nil:
		steps = append(steps, step{*d.Closed, "withdrew it", nil})
	default:
		steps = append(steps, step{*d.Closed, d.Status + " the game", d.Lines})
	}
	slices.SortFunc(steps, func(a, b step) int { return int(a.Event) - int(b.Event) })
	for _, s := range steps {
		typed := wording.When(s.By != s.Speaker, " (typed by "+s.By+")")
		p.hanging("  "+p.paint(faint, moment(s.Byline))+"  ", s.Speaker+" "+s.did+typed)
		for line := range strings.Lines(s.Text) {
			p.Line("    “" + strings.TrimSpace(line) + "”") // not wrapped, so that a search finds any part of it
		}
		if s.Photo != "" {
			p.Line("    with photo " + string(s.Photo))
		}
		p.changes("    ", s.lines)
	}
	if d.After != nil {
		p.hanging(wording.When(d.Agreed, "  Agreed: ")+wording.When(!d.Agreed, "  Ruled: "), d.After.String())
	}
}

// DisputeHint suggests what to do about an open dispute.
func (p *Page) DisputeHint(d *view.Dispute) {
	game, rule := " "+string(d.Game)+" ", "skald dispute rule "+string(d.Game)+" --reason TEXT "
	if !d.Open() {
		p.Next("skald audit"+game, "skald standings")
		return
	}
	latest := d.Standing()
	if latest == nil {
		p.Next("skald audit"+game, "skald dispute say"+game+"TEXT", rule+"--log FILE --dry-run", rule+"--uphold")
		return
	}
	proposal := "--proposal " + strconv.Itoa(latest.Number)
	var hints []string
	for _, player := range latest.WaitsFor {
		hints = append(hints, "skald --as "+argument(player)+" dispute accept"+game+proposal)
	}
	p.Next(append(hints, rule+proposal)...)
}

func argument(word string) string {
	if quoted := forShell(word); quoted != word || !strings.Contains(word, " ") {
		return quoted
	}
	return "'" + word + "'"
}

// changes writes the lines that a correction removes and adds, among a few that it keeps.
func (p *Page) changes(indent string, lines []view.LineChange) {
	last := -1
	for i, line := range lines {
		near := lines[max(0, i-linesAround):min(len(lines), i+linesAround+1)]
		if !slices.ContainsFunc(near, func(l view.LineChange) bool { return !l.Kept() }) {
			continue
		}
		if last >= 0 && last < i-1 {
			p.Line(indent + p.paint(faint, "      …"))
		}
		last = i
		switch number := fmt.Sprintf("%5s  ", wording.When(line.Before != 0, "#"+strconv.Itoa(line.Before))); {
		case line.Kept():
			p.hanging(indent+p.paint(faint, "  "+number), p.paint(faint, line.Line))
		case line.After == 0:
			p.hanging(indent+p.paint(alert, "- "+number), line.Line)
		default:
			p.hanging(indent+p.paint(alert, "+ "+number), p.paint(bold, line.Line))
		}
	}
}

// Pending writes the results that wait for someone.
func (p *Page) Pending(pending []view.Pending) {
	var items []string
	for _, game := range pending {
		waits := names.Or(append(slices.Clone(game.WaitsFor), "the organiser"))
		state := "Not counted until " + waits + " confirms it."
		if game.Disputed {
			state = "Disputed; it " + wording.When(game.Counted, "counts meanwhile, and ") + "waits for " + waits + "."
		}
		items = append(items, fmt.Sprintf("%s · %s. %s", game.Game, game.Outcome, state))
	}
	p.bullets("Pending", items)
}

// Receipt writes a receipt on a line of its own, so that it can be copied whole.
func (p *Page) Receipt(receipt string) {
	if receipt != "" {
		p.Line("")
		p.Line(p.paint(faint, "A receipt for each player to keep:"))
		p.Line(receipt)
	}
}

// Posted writes an entry that was made by hand.
func (p *Page) Posted(e *view.Entry, balance int) {
	p.hanging("", fmt.Sprintf("%s %s: %s. The balance is %d.", e.Holder(), amount(*e), strings.TrimSuffix(e.Reason, "."), balance))
}

func moment(b view.Byline) string { return Time(b.At) }

func amount(e view.Entry) string {
	return fmt.Sprintf("%+d %s", e.Amount, plan.CurrencyName(e.Currency))
}
