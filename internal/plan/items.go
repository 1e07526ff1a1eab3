package plan

import (
	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
)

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

// Category returns what a total of the dice finds.
func (t *LootTable) Category(total int) string {
	for _, result := range t.Results {
		if result.Total.Has(total) {
			return result.Category
		}
	}
	return ""
}

func (c checker) betweenGames(site datafile.Site) {
	if at := site.Key("fatigue"); at.Given() {
		at.Need("after")
		at.Key("after").Within(c.Fatigue.After, 1, mostRounds)
	}
	if at := site.Key("trade"); c.Trade != nil {
		at.Need("items")
		at.Key("items").Within(c.Trade.Items, 1, 10)
		at.Key("points").Within(c.Trade.Points, 1, battlelog.Largest)
	}
	if c.Loot != nil {
		c.Loot.check(site.Key("loot"))
	}
}

const mostLootDice, largestLootDie = 10, 100

func (t *LootTable) check(site datafile.Site) {
	site.Need("cost", "dice", "die", "results")
	site.Key("cost").Within(t.Cost, 1, battlelog.Largest)
	site.Key("dice").Within(t.Dice, 1, mostLootDice)
	site.Key("die").Within(t.Die, 2, largestLootDie)
	for i, result := range t.Results {
		at := site.Key("results").Index(i)
		at.Need("total", "category")
		checkName(at.Key("category"), "a category", result.Category)
		for _, earlier := range t.Results[:i] {
			if earlier.Total.Has(result.Total.From) || result.Total.Has(earlier.Total.From) {
				at.Faultf("Give each total one result.", "the totals %s overlap with %s", result.Total, earlier.Total)
				break
			}
		}
	}
	if t.Dice < 1 || t.Dice > mostLootDice || t.Die > largestLootDie {
		return
	}
	for total := t.Dice; total <= t.Dice*t.Die; total++ {
		if t.Category(total) == "" {
			site.Key("results").Faultf("Give each total one result.", "a total of %d finds nothing", total)
			return
		}
	}
}
