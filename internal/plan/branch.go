package plan

import (
	"cmp"
	"slices"

	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
)

// Branch is where a stage leads if a team takes it.
type Branch struct {
	Team  string
	Stage int
}

// Following returns the stage that comes after one which a team has taken, or 0 after the last.
// A team that the stage does not name, or none, counts as a tie.
func (p *Plan) Following(stage int, team string) int {
	s := p.Stage(stage)
	for _, taker := range []string{team, s.Tie} {
		if i := slices.IndexFunc(s.Branches, func(b Branch) bool { return names.Key(b.Team) == names.Key(taker) }); i >= 0 {
			return s.Branches[i].Stage
		}
	}
	if stage >= len(p.Stages) || p.Stages[stage].branchedTo {
		return 0
	}
	return stage + 1
}

// Branches reports whether any stage depends on who took the one before.
func (p *Plan) Branches() bool {
	return slices.ContainsFunc(p.Stages, func(s Stage) bool { return s.branchedTo })
}

// TeamsNamed lists the teams that a stage cannot do without.
func (s *Stage) TeamsNamed() []string {
	if s.Branches == nil && s.Tie != "" {
		return []string{s.Tie}
	}
	return s.Next.Names()
}

// branches lets a stage lead only to a later one, so that every path ends.
func (c checker) branches(site datafile.Site) {
	checkName(site.Key("tie"), "a team's name", c.Tie)
	for i := range c.Stages {
		stage, at := &c.Stages[i], site.Key("stages").Index(i)
		checkName(at.Key("tie"), "a team's name", stage.Tie)
		stage.Tie = cmp.Or(stage.Tie, c.Tie)
		for team, name := range stage.Next.All() {
			c.branch(at.Key("next").Key(team), i, team, *name)
		}
		if _, err := names.Find("team", stage.Tie, stage.Next.Names()); err != nil && stage.Next.Names() != nil {
			at.Key("next").Faultf("Add tie, with one of the teams under next.", "nothing says where a tie leads")
		}
	}
}

func (c checker) branch(site datafile.Site, from int, team, name string) {
	var later []string
	for _, stage := range c.Stages[from+1:] {
		later = append(later, stage.Name)
	}
	name, err := names.Find("later stage", name, later)
	site.Fault(err)
	if err != nil {
		return
	}
	to := from + 1 + slices.Index(later, name)
	c.Stages[from].Branches = append(c.Stages[from].Branches, Branch{team, to + 1})
	c.Stages[to].branchedTo = true
}
