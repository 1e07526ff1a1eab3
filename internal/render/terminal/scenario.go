package terminal

import (
	"fmt"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/rules/sheet"
	"skald/internal/view"
)

// Scenario writes all that a scenario has to tell its players.
func (p *Page) Scenario(name, id string, s *sheet.Sheet, table *view.Map) {
	p.Line(p.paint(bold, name) + " · " + id)
	if s.Summary != "" {
		p.Line("")
		p.hanging("", s.Summary)
	}
	p.bullets("Set-up", s.Setup)
	p.terms("Options", s.Options)
	p.terms("Each player's choices", s.Choices)
	p.bullets("Armies", s.Army)

	p.heading(fmt.Sprintf("Map · %v by %v %s · schematic, with 0,0 at the top left", table.Width, table.Depth, table.Unit))
	p.drawMap(table, nil).writeTo(p)
	p.terms("Places", s.Places)
	p.terms("Markers", s.Markers)

	p.bullets("Scoring", s.Scoring)
	p.terms("Cards", s.Cards)
	p.bullets("The end", s.Ending)
	p.bullets("Rewards", s.Rewards)
	p.bullets("Special rules", s.Reminders)
	for _, t := range s.Tables {
		p.diceTable(t)
	}
	p.bullets("Readings", s.Readings)

	if len(s.Types) > 0 {
		p.heading("Unit types")
		p.hanging("  ", strings.Join(s.Types, ", "))
	}
	p.terms("Unit keys", s.Keys)
	p.terms("Flags", s.Flags)
	p.terms("States", s.States)
	p.terms("Counters", s.Counters)
	p.heading("Lines")
	for _, line := range s.Lines {
		p.hanging("  ", line.Name)
		p.hanging("      ", p.paint(faint, line.Says))
	}
}

func (p *Page) terms(heading string, terms []sheet.Term) {
	var rows [][]string
	for _, term := range terms {
		rows = append(rows, []string{term.Name, term.Says})
	}
	if rows != nil {
		p.heading(heading)
		p.table("  ", "lw", rows)
	}
}

func (p *Page) diceTable(t sheet.Table) {
	p.heading(fmt.Sprintf("%s (D%d) · %s", t.Name, t.Die, t.Line))
	if t.Says != "" {
		p.hanging("  ", t.Says)
	}
	var rows [][]string
	for _, r := range t.Results {
		rows = append(rows, []string{r.Faces, wording.JoinSome(" ", p.paint(bold, r.Name+"."), r.Says, wording.When(r.Upgrade != "", "Upgrade: "+r.Upgrade))})
	}
	p.table("  ", "rw", rows)
}

// ScenarioChecked says that a scenario file is sound, and what its examples leave untried.
func (p *Page) ScenarioChecked(id string, examples int, unreached []string) {
	p.hanging("", id+" has no faults."+wording.When(examples > 0, " "+Count(examples, "example")+" came out as expected."))
	p.bullets("No example reaches", unreached)
}
