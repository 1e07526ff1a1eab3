// Package plan reads a campaign's file: its stages, what is due and when, how
// players are ranked, and what happens between games.
package plan

import (
	"slices"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/game"
)

// Plan is a campaign's file, checked. It is safe for concurrent use.
type Plan struct {
	Format   int      `yaml:"format" doc:"Always 1."`
	Name     string   `yaml:"name" doc:"What people call the campaign."`
	Summary  string   `yaml:"summary" doc:"What it is like to play in."`
	Readings []string `yaml:"readings" doc:"How the file reads what its published rules leave open."`

	Currencies []string            `yaml:"currencies" doc:"Any beside glory and loot."`
	Claims     datafile.Map[Claim] `yaml:"claims" doc:"What players can say that they did."`
	Terms      Terms               `yaml:"terms" doc:"Formulas with names."`
	Most       datafile.Map[Caps]  `yaml:"most" doc:"For a currency, the most that all the rules together pay a holder."`
	Guests     *bool               `yaml:"guests" doc:"With false, no game against a guest counts."`
	Clauses
	Stages []Stage `yaml:"stages" doc:"In order. Without them, games are played at any time."`

	Schedule    *Schedule   `yaml:"schedule" doc:"The days of the rounds."`
	Tie         string      `yaml:"tie" doc:"The team that takes a stage if no other wins more of its tables."`
	Challenging Challenging `yaml:"challenges" doc:"What comes of a challenge that is not played."`
	Doubles     bool        `yaml:"doubles" doc:"With true, team-mates are one side in a game of more than two."`

	Ranking
	Titles datafile.Map[Title] `yaml:"titles" doc:"Further rankings, each with its winners."`
	Teams  Ranking             `yaml:"teams" doc:"How teams are ranked."`
	Ladder *Ladder             `yaml:"ladder" doc:"Players stand on rungs, and climb by beating those above."`
	Winner string              `yaml:"winner" case:"any" doc:"standings, teams or last-round."`

	Map Map `yaml:"map" doc:"Lands that are won, bought or given."`

	Roster Limit               `yaml:"roster" doc:"What a roster must keep to."`
	Units  UnitRules           `yaml:"units" doc:"What units carry from game to game."`
	Tables datafile.Map[Table] `yaml:"tables" doc:"What is rolled on between games."`
	Offers datafile.Map[Offer] `yaml:"offers" doc:"What can be bought."`

	Fatigue Fatigue             `yaml:"fatigue" doc:"Tires a unit that has fought several rounds in a row."`
	Losses  datafile.Map[[]int] `yaml:"counters-by-losses" doc:"For a scenario's counter, its opening value after 0, 1, 2… defeats."`
	Loot    *LootTable          `yaml:"loot" doc:"The table on which Loot buys a roll for an item."`
	Trade   *Trade              `yaml:"trade" doc:"Swaps some items for one."`

	// Score is the currency that players are compared by, where the file names none.
	Score string

	unplayedPay Purse // for a bye or a forfeit, where the file gives none
	outside     Stage // the terms of whatever is in no stage
	// paid holds, for each kind of holder, the currencies that it can come by or is ranked by.
	paid     map[payee]bool
	asksRank bool

	asksWhoFought, asksWhoFell bool
}

type payee struct {
	holder   formula.Type
	currency string
}

// Who wins a campaign.
const (
	ByStandings = "standings"
	ByTeams     = "teams"
	ByLastRound = "last-round"
)

// Terms are formulas that the file names, so that others can use them as words.
type Terms struct {
	Player datafile.Map[string] `yaml:"player" doc:"About me, a player."`
	Team   datafile.Map[string] `yaml:"team" doc:"About me, a team."`
	Unit   datafile.Map[string] `yaml:"unit" doc:"About me, a unit."`
	Game   datafile.Map[string] `yaml:"game" doc:"About game, a result of mine."`
}

func (t *Terms) byKey() map[string]datafile.Map[string] {
	return map[string]datafile.Map[string]{ForPlayer: t.Player, ForTeam: t.Team, ForUnit: t.Unit, "game": t.Game}
}

// typeOf gives the type that a file means by a word.
var typeOf = map[string]formula.Type{ForPlayer: formula.Player, ForTeam: formula.Team, ForUnit: formula.RosterUnit, "game": formula.Result}

// AllCurrencies lists the currencies, Glory and Loot first.
func (p *Plan) AllCurrencies() []string {
	return append([]string{game.Glory, game.Loot}, p.Currencies...)
}

// UsedCurrencies lists those that a player can come by, or is ranked by.
func (p *Plan) UsedCurrencies() []string {
	return slices.DeleteFunc(p.AllCurrencies(), func(currency string) bool {
		// One that no rule pays is there for the organiser to award.
		byHand := slices.Contains(p.Currencies, currency) && !p.paid[payee{formula.Team, currency}]
		return !byHand && !p.paid[payee{formula.Player, currency}]
	})
}

// TeamCurrencies lists those that the rules pay to teams.
func (p *Plan) TeamCurrencies() []string {
	return slices.DeleteFunc(p.AllCurrencies(), func(currency string) bool { return !p.paid[payee{formula.Team, currency}] })
}

// Stage returns a stage by its number, from 1. With any other number it returns
// the campaign's own terms, for games and rounds outside any stage.
func (p *Plan) Stage(number int) *Stage {
	if number < 1 || number > len(p.Stages) {
		return &p.outside
	}
	return &p.Stages[number-1]
}

// AsksRank reports whether anything depends on who stood where before a game, which takes work to remember.
func (p *Plan) AsksRank() bool { return p.asksRank }
