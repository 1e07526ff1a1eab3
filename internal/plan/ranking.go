package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
)

// Ranking orders holders by one measure after another.
type Ranking struct {
	Rank  []Measure    `yaml:"rank" doc:"The tie-breaks in order, the higher the better: currencies, words such as wins, or formulas."`
	Among formula.Expr `yaml:"among" doc:"A test that leaves those who fail it out."`
}

// Title is a ranking beside the main one.
type Title struct {
	Name string `yaml:"name" doc:"What people call it."`
	Says string `yaml:"says" doc:"What it goes by, as players are told."`
	For  string `yaml:"for" case:"any" doc:"player (the default) or team."`
	Ranking
}

// Measure is one tie-break. A file gives its formula or its word, or both of these keys.
type Measure struct {
	Name string       `yaml:"name" doc:"The heading of its column."`
	By   formula.Expr `yaml:"by" doc:"A currency, a word such as wins, or a formula about me."`
	// Lowest makes less the better.
	Lowest bool `yaml:"lowest" doc:"With true, the lower the better."`

	// ID is the measure as the file writes it.
	ID string
}

// The tie-breaks that have a word, and are no currency.
const (
	Wins         = "wins"
	Draws        = "draws"
	VP           = "vp"
	CP           = "cp"
	VPDifference = "vp-difference"
	HeadToHead   = "head-to-head"
	Opponents    = "opponents"
	Rung         = "rung"
)

type shortMeasure struct{ name, formula string }

var shortMeasures = map[string]shortMeasure{
	Wins:         {"wins", "me.wins"},
	Draws:        {"draws", "me.draws"},
	VP:           {"VP", "me.vp"},
	CP:           {"CP", "me.cp"},
	VPDifference: {"VP difference", "me.vpDifference"},
	HeadToHead:   {"head-to-head", "me.headToHead"},
	Opponents:    {}, // it goes by the campaign's score
	Rung:         {"rung", "me.rung"},
	"lands":      {"lands", "len(me.lands)"},
	"losses":     {"losses", "me.losses"},
	"played":     {"games", "me.played"},
	"win-rate":   {"win rate", "percent(count(me.games, .won), me.played)"},
}

// reserved are the words that no currency can be. Later words give way to a currency, since stored files may have one.
var reserved = []string{Wins, Draws, VP, CP, VPDifference, HeadToHead, Opponents}

type measureKeys Measure

// ReadFrom reads a measure.
func (m *Measure) ReadFrom(site datafile.Site) {
	if !site.IsMapping() {
		site.Decode(&m.By)
		return
	}
	site.Decode((*measureKeys)(m))
}

// Schema describes both ways to write a measure.
func (*Measure) Schema() *datafile.Schema {
	keys := datafile.SchemaOf[measureKeys]().Definitions["plan.measureKeys"]
	keys.Type = append(keys.Type, "string")
	return keys
}

// CurrencyName returns what people call a currency: "Glory", or an item's name.
func CurrencyName(currency string) string {
	if item, isItem := strings.CutPrefix(currency, game.Item); isItem {
		return item
	}
	if trait, isTrait := strings.CutPrefix(currency, scoreboard.Trait); isTrait {
		return trait
	}
	if bonus, isBonus := strings.CutPrefix(currency, scoreboard.Bonus); isBonus {
		return Spaced(bonus)
	}
	if len(currency) <= 2 { // it stands for some words, as XP does
		return strings.ToUpper(currency)
	}
	return Capital(currency)
}

func (c checker) ranking(site datafile.Site, r *Ranking, holder formula.Type, otherwise ...Measure) {
	if len(r.Rank) == 0 {
		r.Rank = otherwise
	}
	scope := formula.Scope{Holder: holder}
	for i := range r.Rank {
		c.measure(site.Key("rank").Index(i), &r.Rank[i], scope)
	}
	c.bind(site.Key("among"), &r.Among, scope, formula.Test)
	checkNoRank(site.Key("among"), &r.Among)
}

func (c checker) measure(site datafile.Site, m *Measure, scope formula.Scope) {
	m.ID = m.By.Source
	word := strings.ToLower(m.ID)
	short, isShort := shortMeasures[word]
	switch {
	case slices.Contains(c.AllCurrencies(), word):
		m.ID, short = word, shortMeasure{CurrencyName(word), fmt.Sprintf("me.balance('%s')", word)}
		if scope.Holder == formula.Team && !slices.Contains(c.TeamCurrencies(), word) {
			short.formula += fmt.Sprintf(" + sum(me.players, .balance('%s'))", word)
		}
		if scope.Holder == formula.Player {
			c.paid[payee{formula.Player, word}] = true
		}
	case word == Opponents:
		m.ID = word
		short = shortMeasure{"opponents' " + CurrencyName(c.Score), fmt.Sprintf("sum(me.opponents, .balance('%s'))", c.Score)}
	case isShort:
		m.ID, m.Lowest = word, m.Lowest || word == Rung || word == "losses"
	case c.Claims.Get(word) != nil:
		m.ID, short = word, shortMeasure{Spaced(word), fmt.Sprintf("me.claimed('%s')", word)}
	case word == "" || plainWord.MatchString(word):
		site.Fault(names.Unknown("tie-break", cmp.Or(word, " "), slices.Concat(c.AllCurrencies(), c.Claims.Names(), sortedKeys(shortMeasures))))
		return
	default:
		short = shortMeasure{m.ID, m.ID}
	}
	checkName(site.Key("name"), "a tie-break's name", m.Name)
	m.Name, m.By.Source = cmp.Or(m.Name, short.name), short.formula
	c.bind(site, &m.By, scope, formula.Number, formula.Test)
	checkNoRank(site, &m.By)
}

func checkNoRank(site datafile.Site, x *formula.Expr) {
	if x.Uses(formula.PresentRank) {
		site.Faultf("Ask for what that ranking goes by.", "a ranking cannot depend on a rank as it is now")
	}
}

func by(words ...string) (measures []Measure) {
	for _, word := range words {
		measures = append(measures, Measure{By: formula.Expr{Source: word}})
	}
	return measures
}

func (c checker) rankings(site datafile.Site) {
	if c.Ladder != nil && len(c.Rank) == 0 {
		c.Rank = by(Rung)
		c.Among.Source = cmp.Or(c.Among.Source, "me.rung > 0")
	}
	c.ranking(site, &c.Ranking, formula.Player, by(c.Score, Wins, Draws)...)
	c.ranking(site.Key("teams"), &c.Teams, formula.Team, by(append(c.TeamCurrencies(), c.Score)[0])...)
	for id, title := range c.Titles.All() {
		at := site.Key("titles").Key(id)
		checkWord(at, "title", id, nil)
		if len(title.Rank) == 0 {
			at.Faultf("Add rank, with what it goes by.", "the title %q ranks by nothing", id)
		}
		checkName(at.Key("name"), "a title's name", title.Name)
		at.Key("for").OneOf("holder", title.For, holderKinds)
		title.Name, title.For = cmp.Or(title.Name, CurrencyName(cmp.Or(id, " "))), cmp.Or(title.For, ForPlayer)
		c.ranking(at, &title.Ranking, cmp.Or(typeOf[title.For], formula.Player))
	}
	site.Key("winner").OneOf("way to win", c.Winner, []string{ByStandings, ByTeams, ByLastRound})
	if c.Winner == ByLastRound && len(c.Stages) == 0 {
		site.Key("winner").Faultf("Add stages, or leave winner out.", "a campaign without stages has no last round")
	}
}
