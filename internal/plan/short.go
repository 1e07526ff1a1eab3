package plan

import (
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/scoreboard"
)

// The keys here are short ways to write rules, which they are turned into.

// win, under pays, stands for both kinds.
const win = "win"

// OutcomeNames is what the ledger calls the pay for each outcome, be it the campaign's or the scenario's.
var OutcomeNames = map[string]string{
	string(events.Decisive): "Decisive victory", string(events.Victory): "Victory",
	string(events.Draw): "Draw", scoreboard.Defeat: "Defeat",
}

// Gift is paid to every player, or only to those who never gained a currency.
type Gift struct {
	Reason      string `yaml:"reason" doc:"What the ledger calls it."`
	NeverGained string `yaml:"never-gained" case:"any" doc:"It is only for those who never gained this currency."`
	Pays        Purse  `yaml:"pays" doc:"A formula for each currency, or for item:NAME."`
}

func (c checker) prizes(site datafile.Site, clauses *Clauses) {
	scope := formula.Scope{Holder: formula.Player, Game: true, Dice: true}
	var pays datafile.Map[Purse]
	for outcome, purse := range clauses.Pays.All() {
		site.Key("pays").Key(outcome).OneOf("result", outcome, append([]string{win}, scoreboard.Outcomes...))
		c.purse(site.Key("pays").Key(outcome), purse, scope)
		if outcome != win {
			*pays.Ensure(outcome) = *purse
			continue
		}
		for _, kind := range []events.Result{events.Decisive, events.Victory} {
			if clauses.Pays.Get(string(kind)) == nil {
				*pays.Ensure(string(kind)) = *purse
			}
		}
	}
	clauses.Pays = pays
	c.purse(site.Key("bye"), clauses.Bye, scope)
	c.purse(site.Key("forfeit"), clauses.Forfeit, scope)
}

func (c *Clauses) prizeRules() (rules []*Rule) {
	for outcome, purse := range c.Pays.All() {
		rules = append(rules, shortRule(OutcomeNames[outcome], AtGame, outcome, *purse))
	}
	bye, forfeit := shortRule("A bye", AtBye, "", *c.Bye), shortRule("Victory by forfeit", AtForfeit, string(events.Victory), *c.Forfeit)
	return append(rules, bye, forfeit)
}

func shortRule(wording string, at Moment, outcome string, pays Purse) *Rule {
	return &Rule{Rule: formula.Wording(wording), At: at, For: ForPlayer, Outcome: outcome, Effects: Effects{Pays: pays}}
}

func (c checker) gift(site datafile.Site, gift *Gift) *Rule {
	site.Need("reason", "pays")
	checkName(site.Key("reason"), "a reason", gift.Reason)
	site.Key("never-gained").OneOf("currency", gift.NeverGained, c.AllCurrencies())
	c.purse(site.Key("pays"), &gift.Pays, formula.Scope{Holder: formula.Player, Dice: true})
	rule := shortRule(gift.Reason, AtStageClose, "", gift.Pays)
	if slices.Contains(c.AllCurrencies(), gift.NeverGained) {
		rule.When.Source = fmt.Sprintf("me.gained('%s') == 0", gift.NeverGained)
		c.bind(site, &rule.When, aboutPlayer, formula.Test)
	}
	return rule
}

// countersByLosses goes by the defeats of earlier rounds.
func (c checker) countersByLosses(site datafile.Site) {
	for counter, values := range c.Losses.All() {
		at := site.Key(counter)
		if len(*values) == 0 || slices.Min(*values) < 0 || slices.Max(*values) > battlelog.Largest {
			at.Faultf("List its value after 0, 1, 2… defeats: [0, 1, 2].", "%q needs values from 0 up", counter)
			continue
		}
		if c.Counters.Get(counter) != nil {
			at.Faultf("Keep one of them.", "%q is under counters too", counter)
		}
		list := strings.Join(strings.Fields(strings.Trim(fmt.Sprint(*values), "[]")), ",")
		value := c.Counters.Ensure(counter)
		value.Source = "pick(1 + me.losses - (round > 0 ? count(me.thisRound, .lost) : 0), " + list + ")"
		c.bind(at, value, aboutPlayer, formula.Number)
	}
}
