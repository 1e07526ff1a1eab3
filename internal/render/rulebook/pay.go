package rulebook

import (
	"cmp"
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
)

var (
	moments = map[plan.Moment]string{
		plan.AtJoin: "on joining", plan.AtGame: "after a game", plan.AtBye: "for a bye", plan.AtForfeit: "after a forfeit",
		plan.AtRoundClose: "as a round closes", plan.AtStageClose: "as a stage ends", plan.AtFinish: "at the end",
	}
	getters = map[string]string{plan.ForPlayer: "you get ", plan.ForTeam: "your team gets ", plan.ForUnit: "a unit gets "}
	periods = map[string]string{
		"game": "at a time", "day": "a day", "week": "a week", "month": "a month", "round": "a round", "stage": "a stage", "season": "in all",
	}
)

func (b *book) pay() {
	b.section("pay", "What you earn")
	b.prizes(&b.Clauses, nil, "")
	b.point("Scenarios", wording.When(b.PaysAsScenario(), "each pays what its own page says"+
		wording.When(b.Pays.Names() != nil, ", but for the results above")))
	b.rules(b.Rules, "")
	for i := range b.Stages {
		s := &b.Stages[i]
		in := ", in " + stageName(i+1, s)
		b.prizes(&s.Clauses, &b.Clauses, in)
		b.rules(s.Rules, in)
		for _, gift := range s.After.Gifts {
			b.point(gift.Reason+in, b.amounts(gift.Pays)+" as it ends"+joined(", if you have never gained ", gift.NeverGained))
		}
	}
}

// prizes words what results pay, but for what some wider clauses have said already.
func (b *book) prizes(c, wider *plan.Clauses, in string) {
	own := b.purses(c)
	said := make([]Point, len(own))
	if wider != nil {
		said = b.purses(wider)
	}
	for i, prize := range own {
		b.unworded = prize.Formulas
		if prize.Says != said[i].Says {
			b.point(prize.Term+in, prize.Says)
		}
	}
	b.unworded = nil
}

func (b *book) purses(c *plan.Clauses) (prizes []Point) {
	add := func(term string, purse *plan.Purse) {
		prize := Point{Term: term}
		if purse != nil {
			prize.Says = cmp.Or(b.amounts(*purse), "nothing")
		}
		prize.Formulas, b.unworded = b.unworded, nil
		prizes = append(prizes, prize)
	}
	add("A win", c.Pays.Get(string(events.Victory)))
	add("A decisive win", c.Pays.Get(string(events.Decisive)))
	if prizes[1].Says == prizes[0].Says {
		prizes[1].Says = ""
	}
	add("A draw", c.Pays.Get(string(events.Draw)))
	add("A defeat", c.Pays.Get(scoreboard.Defeat))
	// Byes and forfeits come only of being paired.
	if slices.ContainsFunc(b.Stages, func(s plan.Stage) bool { return s.Tables != plan.Challenges }) {
		add("A bye", c.Bye)
		add("A win by forfeit", c.Forfeit)
	}
	return prizes
}

func (b *book) rules(rules []plan.Rule, in string) {
	for i := range rules {
		if r := &rules[i]; r.Claim == "" || in != "" {
			item, known := b.speaker.Say(r.Each.Source)
			b.point(wording.Capital(fill(r.Rule, wording.When(known, "each "+item)))+in, b.rule(r)...)
		}
	}
}

func (b *book) rule(r *plan.Rule) []string {
	defer b.about(r.For)()
	says := getters[r.For] + cmp.Or(b.effects(r.Effects), "nothing")
	if r.Claim == "" {
		says = wording.JoinSome(", ", moments[r.At], says)
	}
	says += joined(", for each ", b.say(r.Each, "of those below"))
	says += joined(", if ", wording.JoinSome(" and ", b.say(r.When, theTest), b.say(r.Where, theTest)))
	return []string{says, b.caps(&r.Most)}
}

func (b *book) effects(e plan.Effects) string {
	roll := ""
	if table := b.Tables.Get(e.Owes); table != nil {
		roll = "a roll on “" + cmp.Or(table.Name, plan.Spaced(e.Owes)) + "”"
	}
	return wording.JoinSome(" and ", b.amounts(e.Pays), roll)
}

func (b *book) caps(caps *plan.Caps) string {
	var parts []string
	for _, each := range caps.Given() {
		parts = append(parts, b.say(*each.Most, theAmount)+" "+periods[each.Period])
	}
	return joined("at most ", names.And(parts))
}

func (b *book) claims() {
	b.section("claims", "What you can claim")
	for id, claim := range b.Claims.All() {
		how := "claim it with a game’s result"
		if claim.Made == plan.BetweenGames {
			how = "claim it on your own page, and the organiser approves it"
		}
		sentences := []string{claim.Says, how, wording.When(claim.Most > 0, fmt.Sprintf("up to %d at a time", claim.Most))}
		for i := range b.Rules {
			if b.Rules[i].Claim == id {
				sentences = append(sentences, b.rule(&b.Rules[i])...)
			}
		}
		b.point(plan.Spaced(id), sentences...)
	}
}
