// Package plan reads a campaign's file: its stages, what they pay, how players
// are ranked, and what happens between games.
package plan

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// Plan is a campaign's file, checked. It is safe for concurrent use.
type Plan struct {
	Format   int      `yaml:"format"`
	Name     string   `yaml:"name"`
	Summary  string   `yaml:"summary"`
	Readings []string `yaml:"readings"`

	Currencies []string `yaml:"currencies"` // beside glory and loot
	Rank       []string `yaml:"rank" case:"any"`
	Winner     string   `yaml:"winner" case:"any"`
	Prizes
	Stages []Stage `yaml:"stages"`

	Roster  Limit   `yaml:"roster"`
	Army    Limit   `yaml:"army"`
	Fatigue Fatigue `yaml:"fatigue"`
	// Losses gives, for a counter, what a player begins a game with after 0, 1, 2… defeats.
	Losses datafile.Map[[]int] `yaml:"counters-by-losses"`
	Loot   *LootTable          `yaml:"loot"`
	Trade  *Trade              `yaml:"trade"`
}

// Who wins a campaign.
const (
	ByStandings = "standings"
	ByLastRound = "last-round"
)

// How a round's tables are formed.
const (
	Random     = "random"
	Swiss      = "swiss"
	RoundRobin = "round-robin"
	ByHand     = "by-hand"
	Challenges = "challenges"
	Everyone   = "everyone"
	Teams      = "teams"
)

// InPairs are the methods that seat two at a table.
var InPairs = []string{Random, Swiss, ByHand, RoundRobin}

// The tie-breaks that are no currency.
const (
	Wins         = "wins"
	Draws        = "draws"
	VP           = "vp"
	CP           = "cp"
	VPDifference = "vp-difference"
	HeadToHead   = "head-to-head"
	Opponents    = "opponents"
)

// Stage is one or more rounds that are played alike.
type Stage struct {
	Name     string   `yaml:"name"`
	Rounds   int      `yaml:"rounds"`
	Scenario string   `yaml:"scenario" case:"any"`
	Choose   []string `yaml:"choose" case:"any"` // ids of scenarios, or of whole game systems
	Draw     []string `yaml:"draw" case:"any"`
	// Options are for the scenario line of each game whose scenario has them.
	Options datafile.Map[string] `yaml:"options"`

	Tables      string `yaml:"tables" case:"any"`
	AcrossTeams bool   `yaml:"across-teams"`
	Games       int    `yaml:"games"` // the most challenges that count for a player in a round
	Roles       Roles  `yaml:"roles"`

	Prizes
	Army  Limit `yaml:"army"`
	After After `yaml:"after"`
}

// Roles are given to two teams by their Glory.
type Roles struct {
	Leading  string `yaml:"leading"`
	Trailing string `yaml:"trailing"`
}

// Prizes are what a campaign, or one stage, pays. Nil leaves it to the campaign, or the scenario.
type Prizes struct {
	Pays    datafile.Map[Purse] `yaml:"pays"`
	Bye     *Purse              `yaml:"bye"`
	Forfeit *Purse              `yaml:"forfeit"`
}

// Defeat is the one key of Prizes.Pays that is no [events.Result].
const Defeat = state.Defeat

// Purse is amounts by currency.
type Purse struct{ datafile.Map[int] }

// Rewards returns the purse's entries for the ledger.
func (p *Purse) Rewards(reason events.Text) []events.Reward {
	rewards := []events.Reward{}
	for currency, amount := range p.All() {
		if *amount != 0 {
			rewards = append(rewards, events.Reward{Currency: currency, Amount: *amount, Reason: reason})
		}
	}
	return rewards
}

// After is what happens when a stage's last round closes.
type After struct {
	Say      string  `yaml:"say"`
	Gifts    []Gift  `yaml:"gifts"`
	Upgrades []Offer `yaml:"upgrades"`
}

// Gift is paid to every player, or only to those who never gained a currency.
type Gift struct {
	Reason      string `yaml:"reason"`
	NeverGained string `yaml:"never-gained" case:"any"`
	Pays        Purse  `yaml:"pays"`
}

// Offer lets each player upgrade one unit.
type Offer struct {
	Name    string    `yaml:"name"`
	Of      Units     `yaml:"of"`
	Fought  int       `yaml:"fought"`
	Choices []Upgrade `yaml:"choices"`
}

// Upgrade is one choice of an offer.
type Upgrade struct {
	Name string            `yaml:"name"`
	Says string            `yaml:"says"`
	Of   Units             `yaml:"of"`
	Adds datafile.Map[int] `yaml:"adds"` // to wounds, or to a key of the unit's line
}

// Fatigue tires a unit that has fought so many rounds in a row.
type Fatigue struct {
	After int    `yaml:"after"`
	Of    Units  `yaml:"of"`
	Says  string `yaml:"says"`
}

// LootTable is rolled on for an item.
type LootTable struct {
	Cost    int `yaml:"cost"`
	Dice    int `yaml:"dice"`
	Die     int `yaml:"die"`
	Results []struct {
		Total    dice.Faces `yaml:"total"`
		Category string     `yaml:"category"`
	} `yaml:"results"`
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

// Trade swaps some items for one.
type Trade struct {
	Items  int `yaml:"items"`
	Points int `yaml:"points"` // the most that the new one is worth
}

// AllCurrencies lists the currencies, Glory and Loot first.
func (p *Plan) AllCurrencies() []string {
	return append([]string{game.Glory, game.Loot}, p.Currencies...)
}

// Stage returns a stage by its number, from 1. With 0 it returns the campaign's
// own terms, for games and rounds outside any stage.
func (p *Plan) Stage(number int) *Stage {
	if number == 0 {
		return &Stage{Tables: Random, Prizes: p.Prizes, Army: p.Army}
	}
	return &p.Stages[number-1]
}

// Scenarios picks a stage's scenarios from those that there are. None means any.
func (s *Stage) Scenarios(known []string) (ids []string) {
	for _, word := range s.named() {
		ofSystem := slices.DeleteFunc(slices.Clone(known), func(id string) bool { return !strings.HasPrefix(id, word+"/") })
		if len(ofSystem) == 0 {
			ofSystem = []string{word}
		}
		ids = append(ids, ofSystem...)
	}
	return ids
}

func (s *Stage) named() []string {
	if s.Scenario != "" {
		return []string{s.Scenario}
	}
	return slices.Concat(s.Choose, s.Draw)
}
