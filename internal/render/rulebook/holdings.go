package rulebook

import (
	"cmp"
	"fmt"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
)

func (b *book) lands() {
	b.section("lands", "Lands")
	m := &b.Map
	if !m.Given() {
		return
	}
	b.point("The map",
		names.Counted(len(m.Board.Lands), "land")+", held by "+cmp.Or(wording.When(m.Board.ByTeams, "teams"), "players"),
		wording.When(m.Homes, "the first that you are given is your home"),
		joined("as a round closes, a land becomes nobody’s if ", b.say(m.Abandoned, theTest)))
	b.point("Stakes", cmp.Or(wording.When(m.Stakes.Needed, "every game is"), "a game can be")+" played for a land")
	for _, refusal := range m.Stakes.Refuse {
		b.point("", "you cannot attack a land if "+b.say(refusal.When, theTest))
	}
}

func (b *book) betweenGames() {
	b.section("offers", "Between games")
	for _, offer := range b.Offers.All() {
		b.offer(offer)
	}
	for id, condition := range b.Units.Conditions.All() {
		done := b.about(plan.ForUnit)
		b.point(plan.Spaced(id), "a unit is so while "+b.say(condition.When, theTest), condition.Says)
		done()
	}
	for id, table := range b.Tables.All() {
		b.table(id, table)
	}
}

func (b *book) offer(o *plan.Offer) {
	after := ""
	if o.AfterStage > 0 {
		after = "on offer after " + stageName(o.AfterStage, b.Stage(o.AfterStage))
	}
	defer b.about(o.For)()
	says := o.Says
	if says == "" {
		says = joined("you get ", b.effects(o.Effects))
	}
	trade := "give up " + names.Counted(o.Trades, "item") + " for one" + wording.When(o.Worth > 0, fmt.Sprintf(" of up to %d points", o.Worth))
	sentences := []string{says, wording.When(o.Trades > 0, trade), joined("it costs ", b.amounts(o.Costs)), after}
	for _, refusal := range o.Refuse {
		sentences = append(sentences, "not if "+b.say(refusal.When, theTest))
	}
	b.point(o.Name, append(sentences, wording.When(o.Limit > 0, "a player can have it "+names.Counted(o.Limit, "time")))...)
}

func (b *book) table(id string, t *plan.Table) {
	dice := fmt.Sprintf("%dD%d", t.Dice, t.Die)
	if t.Digits {
		dice = fmt.Sprintf("D%d%d", t.Die, t.Die)
	}
	defer b.about(t.For)()
	var rows []string
	for _, row := range t.Results {
		says := row.Says
		// A row that is named after the one thing that it gives needs no more words.
		if says == "" && (row.Owes != "" || !strings.EqualFold(b.amounts(row.Pays), "1 "+row.Name)) {
			says = joined("it brings ", b.effects(row.Effects))
		}
		rows = append(rows, fmt.Sprintf("%s: %s", row.Total, row.Name), says)
	}
	b.point(cmp.Or(t.Name, plan.Spaced(id))+" ("+dice+")", rows...)
}
