package report

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/files/markdown"
	"skald/internal/files/sheet"
	"skald/internal/render/wording"
)

// document is Markdown in the making. Every string that it is given to format is escaped.
type document struct{ strings.Builder }

func (d *document) line(format string, args ...any) {
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			args[i] = markdown.Escape(text)
		}
	}
	fmt.Fprintf(&d.Builder, format+"\n", args...)
}

// Markdown writes a battle report for a forum.
func Markdown(b Battle) string {
	s, d := tell(b), &document{}
	d.line("# %s: %s\n", b.Game.ScenarioName, wording.Players(b.Game))
	d.line("%s\n", strings.Join(s.About, " · "))
	d.line("**%s.** %s.", wording.Verdict(b.Game), strings.TrimSuffix(wording.Score(b.Game)+". "+b.Game.Because, ". "))
	for _, dispute := range b.Disputes {
		d.line("\n> %s", wording.Dispute(dispute))
	}
	if s.HasArmies() {
		d.line("\n## The armies")
		for _, a := range s.Armies {
			d.army(a)
		}
	}
	d.line("\n## The battle")
	for _, t := range s.Turns {
		d.turn(t)
	}
	d.line("\n## The score")
	for _, a := range s.Armies {
		d.score(a)
	}
	d.line("\n---\n\nRecorded with Skald. The campaign's record began with `%.12s`, and then ended at event %d, `%s`.",
		b.Origin, b.Head.Seq, b.Head.Hash)
	return d.String()
}

func (d *document) army(a army) {
	if a.Units == nil && a.Items == nil {
		return
	}
	d.line("\n### %s\n", some(a.Name, a.Side))
	if a.Items != nil {
		d.line("Carried: %s.\n", strings.Join(a.Items, "; "))
	}
	if a.Units == nil {
		return
	}
	table := sheet.Sheet{Header: []string{"Unit", "Kind", "Mustered", "At the end"}}
	for _, u := range a.Units {
		table.Rows = append(table.Rows, []sheet.Value{sheet.Text(u.Name), sheet.Text(u.About), sheet.Text(u.Mustered), sheet.Text(u.Fate)})
	}
	d.WriteString(table.Markdown())
}

func (d *document) turn(t turn) {
	steps := t.Steps
	if t.Before == nil { // the armies tell of the muster
		steps = slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return s.Note == "" })
	}
	if len(steps) == 0 && t.Caption == "" {
		return
	}
	d.line("\n### %s", t.Title)
	if t.Caption != "" {
		d.line("\n> %s", t.Caption)
	}
	for i, s := range steps {
		if i == 0 || s.Note != "" || steps[i-1].Note != "" {
			d.line("")
		}
		if s.Note != "" {
			d.line("> %s", s.Note)
			continue
		}
		d.line("- (%d) %s", s.Number, s.Line)
		for _, outcome := range s.LedTo {
			d.line("  - %s", outcome)
		}
	}
	if t.Score() != "" && t.Score() != wording.Score(&t.Before.Game) {
		d.line("\n*Score: %s.*", t.Score())
	}
}

func (d *document) score(a army) {
	d.line("\n### %s: %d VP\n", a.Name, a.VP)
	for _, p := range a.Points {
		var causes []string
		for _, cause := range p.Causes {
			causes = append(causes, fmt.Sprint(cause.Number))
		}
		if causes != nil {
			p.Rule += " (" + strings.Join(causes, ", ") + ")"
		}
		d.line("- **%s** %s", p.Amount, p.Rule)
	}
	if a.Points == nil {
		d.line("No points.")
	}
	if a.Rewards != "" {
		d.line("\nEarned %s.", a.Rewards)
	}
}
