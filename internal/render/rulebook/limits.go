package rulebook

import (
	"cmp"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/formula"
)

func (b *book) limits() {
	b.section("limits", "Armies and limits")
	b.limit("Your roster", b.Roster.Points, b.Roster.Checks)
	b.terms(&b.Clauses, &plan.Clauses{}, "")
	for i := range b.Stages {
		b.terms(&b.Stages[i].Clauses, &b.Clauses, ", in "+stageName(i+1, &b.Stages[i]))
	}
	for currency, caps := range b.Most.All() {
		b.point(plan.Spaced(currency), b.caps(caps))
	}
	b.point("Guests", wording.When(b.Guests != nil && !*b.Guests, "a game against a guest does not count"))
}

// terms words what is asked before a game. A stage's clauses begin with the wider ones, which are left out.
func (b *book) terms(c, wider *plan.Clauses, in string) {
	points := c.Army.Points
	if points.Source == wider.Army.Points.Source {
		points = formula.Expr{}
	}
	b.limit("Your army"+in, points, c.Army.Checks[len(wider.Army.Checks):])
	for _, refusal := range c.Refuse[len(wider.Refuse):] {
		// A ladder's reach is told with the ladder.
		if b.Ladder == nil || !strings.Contains(refusal.When.Source, "opponent.rung") {
			b.point("No game"+in, "you cannot play if "+b.say(refusal.When, theTest))
		}
	}
	for name, value := range c.Counters.All() {
		if said := wider.Counters.Get(name); said == nil || said.Source != value.Source {
			b.point(plan.Spaced(name)+in, "you begin a game with "+b.say(*value, theAmount))
		}
	}
}

func (b *book) limit(term string, points formula.Expr, checks []plan.Check) {
	sentences := []string{joined("the most points: ", b.say(points, theAmount))}
	if isNumber(points.Source) {
		sentences[0] = "up to " + points.Source + " points"
	}
	for _, check := range checks {
		sentences = append(sentences, check.Rule)
	}
	b.point(term, sentences...)
}

var winners = map[string]string{
	plan.ByTeams:     "the leading team wins",
	plan.ByLastRound: "whoever wins the last round wins it all",
}

func (b *book) winning() {
	b.section("winning", "Who wins")
	b.point("The winner", cmp.Or(winners[b.Winner], "whoever leads the standings at the end"))
	b.point("The standings", b.ranking(&b.Ranking, plan.ForPlayer)...)
	if b.Winner == plan.ByTeams {
		b.point("The teams", b.ranking(&b.Teams, plan.ForTeam)...)
	}
	for _, title := range b.Titles.All() {
		b.point(title.Name, append([]string{title.Says}, b.ranking(&title.Ranking, title.For)...)...)
	}
}

func (b *book) ranking(r *plan.Ranking, holder string) []string {
	defer b.about(holder)()
	var measures []string
	for _, m := range r.Rank {
		name := m.Name
		if name == m.By.Source {
			name = b.say(m.By, theAmount)
		} else if m.ID == m.By.Source {
			name += " (" + b.say(m.By, theAmount) + ")"
		}
		measures = append(measures, name+wording.When(m.Lowest && m.ID != plan.Rung, " (the lower the better)"))
	}
	return []string{"ranked by " + strings.Join(measures, ", then "), joined("counted only if ", b.say(r.Among, theTest))}
}
