package plan

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/game"
	"skald/internal/rules/scoreboard"
)

// Effects are what a rule, a table's result or an offer leads to.
type Effects struct {
	Pays Purse  `yaml:"pays" doc:"A formula for each currency, or item:NAME. A unit can also be paid trait:NAME, dead or resting, and a land bonus:NAME."`
	Owes string `yaml:"owes" case:"any" doc:"A table on which a roll is then owed."`
}

// Offer is something that a player can buy between games.
type Offer struct {
	Name   string    `yaml:"name" doc:"What people call it."`
	Says   string    `yaml:"says" doc:"What it does, as players are told."`
	For    string    `yaml:"for" case:"any" doc:"What it is bought for: a player (the default), a unit or a land."`
	Of     Units     `yaml:"of" doc:"The kinds of unit that can have it."`
	Costs  Purse     `yaml:"costs" doc:"A formula for each currency, or for item:NAME."`
	Refuse []Refusal `yaml:"refuse" doc:"When it cannot be bought."`
	Effects

	AfterStage int    `yaml:"after-stage" doc:"It is on offer once so many stages are over."`
	Limit      int    `yaml:"limit" doc:"How often a player can take it, or any offer of its group."`
	Group      string `yaml:"group" doc:"A name that it shares with the offers that count towards one limit."`
	Recruits   bool   `yaml:"recruits" doc:"With true it adds a unit, which is me, to the roster."`
	GivesLand  bool   `yaml:"gives-land" doc:"With true the land that it is for, which is it, becomes the buyer's."`
	Trades     int    `yaml:"trades" doc:"So many items are given up, for one that the player names."`
	Worth      int    `yaml:"worth" doc:"The most points that this item is worth."`

	// AlsoOf narrows Of, in a short form. Rule gives the effects.
	AlsoOf Units
	Rule   *Rule
}

// targets says what the formulas of a table or an offer speak of, by what it is for.
var targets = map[string]formula.Scope{ForPlayer: aboutPlayer, ForUnit: aboutUnit, ForLand: aboutLand}

// Spaced turns an id into a name: "new-leader" into "New leader".
func Spaced(id string) string { return Capital(strings.ReplaceAll(id, "-", " ")) }

// Capital begins some words with a capital letter.
func Capital(words string) string {
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:size]) + words[size:]
}

func (c checker) offers(site datafile.Site) {
	for id, offer := range c.Offers.All() {
		at := site.Key(id)
		checkWord(at, "offer", id, nil)
		checkName(at.Key("name"), "an offer's name", offer.Name)
		at.Key("for").OneOf("thing to buy for", offer.For, sortedKeys(targets))
		at.Key("after-stage").Within(offer.AfterStage, 0, len(c.Stages))
		at.Key("limit").Within(offer.Limit, 1, battlelog.Largest)
		at.Key("trades").Within(offer.Trades, 1, mostTraded)
		at.Key("worth").Within(offer.Worth, 1, battlelog.Largest)
		if offer.Recruits {
			offer.For = cmp.Or(offer.For, ForUnit)
		}
		if offer.GivesLand {
			offer.For = cmp.Or(offer.For, ForLand)
		}
		if offer.For == ForLand && !c.Map.Given() || offer.GivesLand && offer.For != ForLand {
			at.Faultf("Give the file a map, and the offer for: land.", "%s has no land to be bought for", id)
		}
		if offer.For != ForUnit && (offer.Recruits || offer.Of != nil) {
			at.Faultf("Write for: unit.", "only an offer for a unit can have of or recruits")
		}
		for i := range offer.Refuse {
			at.Key("refuse").Index(i).Need("when", "because")
		}
		c.offer(at, id, offer)
	}
}

// offer checks what the general form shares with the short ones.
func (c checker) offer(site datafile.Site, id string, o *Offer) {
	o.Name, o.For = cmp.Or(o.Name, Spaced(id)), cmp.Or(o.For, ForPlayer)
	scope, known := targets[o.For]
	if !known {
		return
	}
	for i := range o.Refuse {
		at := site.Key("refuse").Index(i)
		c.bind(at.Key("when"), &o.Refuse[i].When, scope, formula.Test)
		at.Key("because").Fault(c.language.BindTemplate(&o.Refuse[i].Because, scope))
	}
	c.purse(site.Key("costs"), &o.Costs, scope)
	scope.Dice = true
	c.effects(site, &o.Effects, scope)
	o.Rule = &Rule{Rule: formula.Wording(o.Name), Effects: o.Effects, Key: "offer:" + id}
}

func (c checker) effects(site datafile.Site, e *Effects, scope formula.Scope) {
	c.purse(site.Key("pays"), &e.Pays, scope)
	site.Key("owes").OneOf("table", e.Owes, c.Tables.Names())
	table := c.Tables.Get(e.Owes)
	if table == nil {
		return
	}
	kind := cmp.Or(table.For, ForPlayer)
	if needs, known := targets[kind]; known && (needs.Holder != scope.Holder || needs.It != "" && needs.It != scope.It) {
		site.Key("owes").Faultf("Make them for the same thing.", "%s is rolled for a %s, and this is about none", e.Owes, kind)
	}
}

// Spendable reports whether a currency is money, and so can be a debt. Glory is only a score, unless some offer costs it.
func (p *Plan) Spendable(currency string) bool {
	for _, offer := range p.Offers.All() {
		if offer.Costs.Get(currency) != nil {
			return true
		}
	}
	return currency != game.Glory && !strings.HasPrefix(currency, scoreboard.Bonus)
}
