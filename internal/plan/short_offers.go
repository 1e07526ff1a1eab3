package plan

import (
	"fmt"
	"strings"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
)

// The keys here are short ways to write tables, offers and conditions, which they are turned into.

// The ids of what the short forms stand for.
const (
	LootID     = "loot" // a table, and the offer of a roll on it
	TradeID    = "trade"
	FatiguedID = "fatigued"
)

const mostTraded = 10

// LootTable is rolled on for an item.
type LootTable struct {
	Cost    int          `yaml:"cost" doc:"The Loot that a roll costs."`
	Dice    int          `yaml:"dice" doc:"How many dice are added up."`
	Die     int          `yaml:"die" doc:"The sides of each."`
	Results []LootResult `yaml:"results" doc:"What the totals find."`
}

// LootResult is a row of a [LootTable].
type LootResult struct {
	Total    dice.Faces `yaml:"total" doc:"A total, or a range such as 2-4."`
	Category string     `yaml:"category" doc:"The kind of item."`
}

// Trade swaps some items for one.
type Trade struct {
	Items  int `yaml:"items" doc:"How many are given up."`
	Points int `yaml:"points" doc:"The most that the new one is worth."`
}

// Fatigue tires a unit that has fought so many rounds in a row.
type Fatigue struct {
	After int    `yaml:"after" doc:"So many rounds in a row."`
	Of    Units  `yaml:"of" doc:"The kinds of unit that tire."`
	Says  string `yaml:"says" doc:"What follows from it."`
}

// Upgrades lets each player give one unit one of some traits.
type Upgrades struct {
	Name    string    `yaml:"name" doc:"What people call it."`
	Of      Units     `yaml:"of" doc:"The kinds of unit that can take it."`
	Fought  int       `yaml:"fought" doc:"The games that the unit must have fought in."`
	Choices []Upgrade `yaml:"choices" doc:"The upgrades to choose from."`
}

// Upgrade is one choice among [Upgrades].
type Upgrade struct {
	Name string `yaml:"name" doc:"What people call it."`
	Of   Units  `yaml:"of" doc:"The kinds of unit that can take it."`
	Trait
}

func (c checker) shortOffers(site datafile.Site) {
	if at := site.Key("fatigue"); at.Given() {
		at.Need("after")
		at.Key("after").Within(c.Fatigue.After, 1, mostRounds)
		tired := addNew(at, &c.Units.Conditions, FatiguedID, Condition{Of: c.Fatigue.Of, Says: c.Fatigue.Says})
		tired.When.Source = fmt.Sprintf("me.inARow >= %d", c.Fatigue.After)
		c.bind(at, &tired.When, aboutUnit, formula.Test)
	}
	if c.Loot != nil {
		c.loot(site.Key("loot"))
	}
	if at := site.Key("trade"); c.Trade != nil {
		at.Need("items")
		at.Key("items").Within(c.Trade.Items, 1, mostTraded)
		at.Key("points").Within(c.Trade.Points, 1, battlelog.Largest)
		c.offer(at, TradeID, addNew(at, &c.Offers, TradeID, Offer{Trades: c.Trade.Items, Worth: c.Trade.Points}))
	}
	groups := map[string]bool{}
	for i := range c.Stages {
		for j, upgrades := range c.Stages[i].After.Upgrades {
			at := site.Key("stages").Index(i).Key("after").Key("upgrades").Index(j)
			if groups[names.Key(upgrades.Name)] {
				at.Key("name").Faultf("Give each its own name.", "two offers are called %q", upgrades.Name)
			}
			groups[names.Key(upgrades.Name)] = true
			c.upgrades(at, upgrades, i+1)
		}
	}
}

func addNew[T any](site datafile.Site, to *datafile.Map[T], id string, value T) *T {
	if to.Get(id) != nil {
		site.Faultf("Keep one of them.", "this is short for %q, which the file has in full too", id)
	}
	*to.Ensure(id) = value
	return to.Get(id)
}

func purseOf(currency string, amount int) (purse Purse) {
	purse.Ensure(currency).Source = fmt.Sprint(amount)
	return purse
}

func (c checker) loot(site datafile.Site) {
	site.Need("cost", "dice", "die", "results")
	site.Key("cost").Within(c.Loot.Cost, 1, battlelog.Largest)
	table := addNew(site, &c.Tables, LootID, Table{Name: "A Loot roll", Dice: c.Loot.Dice, Die: c.Loot.Die})
	for i, result := range c.Loot.Results {
		at := site.Key("results").Index(i)
		at.Need("total", "category")
		checkName(at.Key("category"), "a category", result.Category)
		finds := Effects{Pays: purseOf(game.Item+result.Category, 1)}
		table.Results = append(table.Results, TableResult{Total: result.Total, Name: result.Category, Effects: finds})
	}
	c.table(site, LootID, table)
	roll := Offer{Name: "Roll for an item", Costs: purseOf(game.Loot, c.Loot.Cost), Effects: Effects{Owes: LootID}}
	c.offer(site, LootID, addNew(site, &c.Offers, LootID, roll))
}

func (c checker) upgrades(site datafile.Site, u Upgrades, stage int) {
	site.Need("name", "choices")
	checkName(site.Key("name"), "an offer's name", u.Name)
	for i, choice := range u.Choices {
		at := site.Key("choices").Index(i)
		at.Need("name")
		checkName(at.Key("name"), "an upgrade's name", choice.Name)
		for key, more := range choice.Adds.All() {
			at.Key("adds").Key(key).Within(*more, 1, 100)
		}
		if c.Units.Traits.Get(choice.Name) == nil {
			*c.Units.Traits.Ensure(choice.Name) = choice.Trait
		}
		offer := Offer{
			Name: choice.Name, Says: choice.Says, For: ForUnit, Of: u.Of, AlsoOf: choice.Of, AfterStage: stage, Limit: 1, Group: u.Name,
			Effects: Effects{Pays: purseOf(scoreboard.Trait+choice.Name, 1)},
		}
		if u.Fought > 0 {
			const because = "{me} has fought in {me.fought} {me.fought == 1 ? 'game' : 'games'}, and this takes %d"
			offer.Refuse = []Refusal{{
				When:    formula.Expr{Source: fmt.Sprintf("me.fought < %d", u.Fought)},
				Because: formula.Template{Source: fmt.Sprintf(because, u.Fought)},
			}}
		}
		stem := strings.ReplaceAll(names.Key(choice.Name), " ", "-")
		id := stem
		for n := 2; c.Offers.Get(id) != nil; n++ {
			id = fmt.Sprint(stem, "-", n)
		}
		c.offer(at, id, addNew(at, &c.Offers, id, offer))
	}
}
