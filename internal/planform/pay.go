package planform

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/yamledit"
)

// occasions are what a new rule can pay for.
var occasions = []struct{ id, label, at, when string }{
	{id: "game", label: "Every game, whatever its result"},
	{id: "upset", label: "Beating someone higher in the standings", when: "game.won and me.rank > opponent.rank"},
	{id: "newcomer", label: "A first game against an opponent", when: "me.met(opponent) == 0"},
	{id: "first", label: "A player’s first game of a round", when: "len(me.thisRound) == 0"},
	{id: "streak", label: "A third win in a row, and each after it", when: "game.won and me.winStreak >= 2"},
	{id: "join", label: "Joining the campaign", at: string(plan.AtJoin)},
}

func (f *Form) askPay() {
	f.section("pay", "What results pay", "")
	g, pays := f.group(""), f.root.Key("pays")
	unless, win := "0", "win"
	if f.plan.PaysAsScenario() {
		unless = "as the scenario"
	}
	if pays.Key("victory").Given() {
		win = "victory"
	}
	f.askPurse(g, "win", "A win", unless, pays.Key(win))
	f.askPurse(g, "draw", "A draw", unless, pays.Key("draw"))
	f.askPurse(g, "defeat", "A defeat", unless, pays.Key("defeat"))
	if win == "win" {
		unless = "as a win"
	}
	f.askPurse(g, "decisive", "A decisive win", unless, pays.Key("decisive"))
	f.askPurse(g, "bye", "A bye", "1", f.root.Key("bye"))
	f.askPurse(g, "forfeit", "A win by forfeit", "1", f.root.Key("forfeit"))
	g.bindTick(Field{
		Name: "scenario-pays", Label: "Scenarios pay their own rewards", Hint: "Their Loot and items, and their Glory where you give none.",
	}, f.plan.ScenarioPays, f.root.Key("scenario-pays"))

	rules := f.root.Key("rules")
	for i, at := range rules.Items() {
		if name := fmt.Sprint("rule", i+1); !at.Key("claim").Given() {
			g := f.group(withoutHoles(at.Key("rule").Text()))
			g.Folded = len(rules.Items()) > 4
			f.askAmounts(g, name, at, "")
			askRoundCap(g, name, at)
			g.removal(name, "Take this rule out", at)
		}
	}
	for i := range spares {
		f.askNewRule(f.spareGroup("Pay for something else"), fmt.Sprint("new-rule", i+1), rules.Add())
	}
}

// askPurse asks for each currency in a purse, or for Glory if it has none.
func (f *Form) askPurse(g *Group, name, label, blank string, at *yamledit.Place) {
	currencies, none := at.Keys(), ""
	if currencies == nil {
		currencies = []string{game.Glory}
		if at.Given() {
			none = "0"
		}
	}
	for _, currency := range currencies {
		field := Field{Name: name + "." + currency, Label: label, Hint: plan.CurrencyName(currency), Kind: Number, Blank: blank, Least: -Largest}
		amount := g.ask(field, cmp.Or(at.Key(currency).Text(), none))
		f.onChange(func() {
			if amount.Value() == "" && at.Keys() == nil {
				at.Remove()
			}
			at.Key(currency).Set(amount.Value())
		}, amount)
	}
}

// askAmounts asks what a rule pays. What is paid for each of a claim is a number too.
func (f *Form) askAmounts(g *Group, name string, rule *yamledit.Place, prefix string) {
	for _, currency := range rule.Key("pays").Keys() {
		at := rule.Key("pays").Key(currency)
		field := Field{Name: name + "." + currency, Label: prefix + plan.CurrencyName(currency), Kind: Number, Least: -Largest}
		value, each := rateOf(at.Text())
		if each {
			field.Label += " for each"
		}
		amount := g.ask(field, value)
		f.onChange(func() {
			if each {
				at.Set(timesAmount(amount.Value()))
			} else {
				at.Set(cmp.Or(amount.Value(), "0"))
			}
		}, amount)
	}
}

func rateOf(formula string) (rate string, each bool) {
	if formula == "amount" {
		return "1", true
	}
	if rate, found := strings.CutSuffix(formula, " * amount"); found && wholeNumber.MatchString(rate) {
		return rate, true
	}
	return formula, false
}

func timesAmount(rate string) string {
	if rate == "1" {
		return "amount"
	}
	return cmp.Or(rate, "0") + " * amount"
}

func askRoundCap(g *Group, name string, rule *yamledit.Place) {
	g.bind(roundCap(name), rule.Key("most").Key("round"))
}

func roundCap(name string) Field {
	return Field{Name: name + ".most-a-round", Label: "The most it pays in a round", Kind: Number, Blank: "no limit"}
}

func (f *Form) askCurrency(g *Group, name string) *Field {
	field := Field{Name: name + ".currency", Label: "In", Kind: OneOf}
	for _, currency := range f.plan.AllCurrencies() {
		field.Choices = append(field.Choices, Choice{Value: currency, Label: plan.CurrencyName(currency)})
	}
	return g.ask(field, game.Glory)
}

func (f *Form) askNewRule(g *Group, name string, at *yamledit.Place) {
	field := Field{Name: name + ".for", Label: "For", Kind: OneOf}
	for _, each := range occasions {
		field.Choices = append(field.Choices, Choice{Value: each.id, Label: each.label})
	}
	occasion := g.ask(field, occasions[0].id)
	amount := g.ask(Field{Name: name + ".amount", Label: "It pays", Kind: Number, Least: -Largest})
	currency, most := f.askCurrency(g, name), g.ask(roundCap(name))

	f.whenChanged(func() error {
		if amount.Value() == "" {
			return errUnanswered(amount, "the new rule")
		}
		chosen := occasions[max(0, slices.IndexFunc(occasion.Choices, func(c Choice) bool { return occasion.Has(c.Value) }))]
		at.Key("rule").Set(chosen.label)
		at.Key("at").Set(chosen.at)
		at.Key("when").Set(chosen.when)
		at.Key("pays").Key(cmp.Or(currency.Value(), game.Glory)).Set(amount.Value())
		at.Key("most").Key("round").Set(most.Value())
		return nil
	}, g.Fields...)
}
