package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Ware is an offer that a player can take now.
type Ware struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Says string `json:"says,omitempty"`
	For  string `json:"for" doc:"player, unit or land."`
	// Choices has one entry for an offer that is for the player, and none for one that recruits.
	Choices   []Choice `json:"choices"`
	Roll      *Dice    `json:"roll,omitempty"`
	GivesItem bool     `json:"gives_item,omitempty" doc:"The player may name it."`
	Recruits  bool     `json:"recruits,omitempty"`
	Trades    int      `json:"trades,omitempty" doc:"How many items are given up."`
	Worth     int      `json:"worth,omitempty"`
}

// Choice is a unit or a land that an offer can be bought for, and the price.
type Choice struct {
	ID    string         `json:"id,omitempty"`
	Name  string         `json:"name,omitempty"`
	Price map[string]int `json:"price"`
	Costs string         `json:"costs" doc:"The price in words."`
}

// Dice are those of a table.
type Dice struct {
	Table string `json:"table"`
	Name  string `json:"name"`
	Dice  int    `json:"dice"`
	Die   int    `json:"die"`
	// Digits means that the first is the tens, and the second the units.
	Digits bool `json:"digits,omitempty"`
}

// OwedRoll is a roll that a player has yet to make.
type OwedRoll struct {
	Dice
	ID     string        `json:"id"`
	For    string        `json:"for,omitempty" doc:"The unit or the land."`
	Whose  string        `json:"whose" doc:"What that is called, or else the player."`
	Game   events.GameID `json:"game,omitempty"`
	Reason string        `json:"reason"`
}

// ForSale lists what a player can buy now.
func ForSale(l *state.Loaded, name string) ([]Ware, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	id, err := s.FindPlayer(name)
	if err != nil {
		return nil, err
	}
	return wares(s.Owner(id)), nil
}

func wares(o season.Owner) []Ware {
	all := []Ware{}
	for id, offer := range o.Plan.Offers.All() {
		if o.CheckOpen(id) != nil || offer.Trades > 0 && itemCount(o) < offer.Trades {
			continue
		}
		ware := Ware{
			ID: id, Name: offer.Name, Says: offer.Says, For: offer.For, Choices: []Choice{},
			Recruits: offer.Recruits, Trades: offer.Trades, Worth: offer.Worth,
		}
		if table := o.Plan.Tables.Get(offer.Owes); table != nil {
			ware.Roll = new(tableDice(offer.Owes, table))
			ware.GivesItem = slices.ContainsFunc(table.Results, func(row plan.TableResult) bool { return slices.ContainsFunc(row.Pays.Names(), isItem) })
		}
		if !offer.Recruits {
			for _, quote := range o.Affordable(id) {
				ware.Choices = append(ware.Choices, choiceOf(o, quote))
			}
		}
		if offer.Recruits || len(ware.Choices) > 0 {
			all = append(all, ware)
		}
	}
	return all
}

func isItem(currency string) bool { return strings.HasPrefix(currency, game.Item) }

func itemCount(o season.Owner) (count int) {
	for _, item := range o.Items(o.PlayerID) {
		count += max(0, item.Count)
	}
	return count
}

func tableDice(id string, table *plan.Table) Dice {
	return Dice{id, table.Name, table.Dice, table.Die, table.Digits}
}

func choiceOf(o season.Owner, quote settle.Quote) Choice {
	choice := Choice{ID: cmp.Or(quote.For, quote.Unit), Name: targetName(o, quote.Unit, quote.For), Price: map[string]int{}}
	var parts []string
	for _, charge := range quote.Price {
		choice.Price[charge.Currency] = charge.Amount
		parts = append(parts, fmt.Sprintf("%d %s", charge.Amount, plan.CurrencyName(charge.Currency)))
	}
	choice.Costs = cmp.Or(names.And(parts), "free")
	return choice
}

// targetName says what a unit or a land is called, and is empty for neither.
func targetName(o season.Owner, unit, land string) string {
	if unit == "" {
		return o.LandName(land)
	}
	sheet, _ := o.FindEver(unit)
	return RosterUnit{ID: cmp.Or(sheet.ID, unit), Name: sheet.Name}.Title()
}

func owedRolls(o season.Owner) []OwedRoll {
	rolls := []OwedRoll{}
	for _, roll := range o.Owed() {
		rolls = append(rolls, OwedRoll{
			Dice: tableDice(roll.Table, roll.Rules), ID: roll.Label(), For: cmp.Or(roll.Holder.Unit, roll.For),
			Whose: cmp.Or(targetName(o, roll.Holder.Unit, roll.For), o.PlayerName(o.PlayerID)),
			Game:  roll.Game, Reason: roll.Reason.Spell(o.PlayerName),
		})
	}
	return rolls
}
