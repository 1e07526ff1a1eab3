package scenario

import (
	"cmp"
	"fmt"
	"strings"

	"skald/internal/fault"
	"skald/internal/rules/datafile"
)

// Concession is the way to win that every scenario has.
const Concession = "concession"

// Way is a way to win that totals do not show, for a game that is reported afterwards.
type Way struct {
	Name     string `yaml:"name" doc:"What how= calls it: enemy-wiped-out."`
	Decisive bool   `yaml:"decisive" doc:"The win is decisive."`

	// Goal is set if meeting it is the way.
	Goal *Goal
}

// Ways lists the goals that totals do not show, the outcome's own ways, and a concession.
func (r *Rules) Ways() (ways []Way) {
	for i := range r.Goals {
		if goal := &r.Goals[i]; goal.Name != "" || !goal.OnTotals() {
			ways = append(ways, Way{Name: cmp.Or(goal.Name, fmt.Sprint("goal-", i+1)), Decisive: goal.Decisive, Goal: goal})
		}
	}
	ways = append(ways, r.Outcome.Ways...)
	return append(ways, Way{Name: Concession})
}

// Label words the way for a form.
func (w Way) Label() string {
	if w.Goal != nil && w.Goal.Name == "" {
		return cmp.Or(w.Goal.Says, unfilled.Replace(w.Goal.Because.Source))
	}
	return strings.ReplaceAll(w.Name, "-", " ")
}

var unfilled = strings.NewReplacer("{me}", "the winner", "{enemy}", "the loser")

// OnTotals reports whether the goal is one of points.
func (g *Goal) OnTotals() bool { return g.When.Uses(VP) || g.When.Uses(CP) }

func (r *Rules) checkWays(site datafile.Site) {
	named := map[string]bool{Concession: true}
	check := func(at datafile.Site, name string) {
		if name == "" {
			return
		}
		checkCoined(at.Key("name"), []string{name})
		if named[name] {
			at.Faultf("Give each its own name.", "two ways to win are called %s", fault.Quote(name))
		}
		named[name] = true
	}
	for i, goal := range r.Goals {
		check(site.Key("goals").Index(i), goal.Name)
	}
	for i, way := range r.Outcome.Ways {
		at := site.Key("outcome").Key("ways").Index(i)
		at.Need("name")
		check(at, way.Name)
	}
}
