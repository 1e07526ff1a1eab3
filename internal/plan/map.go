package plan

import (
	"cmp"
	"slices"
	"strings"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
)

// Map is a campaign's lands: a hex grid, regions that name their neighbours, or a plain list.
type Map struct {
	Grid      []string           `yaml:"grid" doc:"Rows of hexes, each a land's id or a dot for a gap. Every second row lies half a hex to the right."`
	Lands     datafile.Map[Land] `yaml:"lands" doc:"By id. A hex needs a line here only if it has something to say."`
	Income    formula.Expr       `yaml:"income" doc:"That of a land which gives none."`
	Bonuses   []string           `yaml:"bonuses" doc:"Any that no land begins with. A rule, table or offer about a land can pay it bonus:NAME."`
	Owners    string             `yaml:"owners" case:"any" doc:"player (the default) or team."`
	Homes     bool               `yaml:"homes" doc:"With true, the first land that an owner is given is their home."`
	Stakes    Stakes             `yaml:"stakes" doc:"Which lands games are played for."`
	Abandoned formula.Expr       `yaml:"abandoned" doc:"A test of it, a land: as a round closes, those that pass become nobody's."`

	// Board and Incomes are the map as formulas see it.
	Board   scoreboard.Map
	Incomes map[string]*formula.Expr
	byName  map[string]*scoreboard.Land
}

// Land is what a file says of one land.
type Land struct {
	Name       string       `yaml:"name" doc:"What people call it."`
	Says       string       `yaml:"says" doc:"What players are told of it."`
	Income     formula.Expr `yaml:"income" doc:"A number, or dice such as 10 * d(6). A rule has to pay it."`
	Bonuses    []string     `yaml:"bonuses" doc:"Words that rules can test for."`
	Neighbours []string     `yaml:"neighbours" doc:"The lands that it borders, beside any in the grid. One of the two need say so."`
	At         []int        `yaml:"at" doc:"Where a region is drawn: across and down, from 0 to 100."`

	// Hex is its place in the grid, if there is one.
	Hex *Hex
}

// Stakes says which lands a game may be played for.
type Stakes struct {
	Needed bool      `yaml:"needed" doc:"With true, every game has a stake."`
	Refuse []Refusal `yaml:"refuse" doc:"Tests of it, the land; me attacks it."`
}

const mostLands = 500

// ForLand marks a table or an offer that is about a land.
const ForLand = "land"

var (
	aboutLand  = formula.Scope{Holder: formula.Player, It: formula.Land}
	aboutStake = formula.Scope{Holder: formula.Player, Game: true, It: formula.Land}
)

// Given reports whether the campaign has lands.
func (m *Map) Given() bool { return len(m.Board.Lands) > 0 }

// Land returns a land by its id or its name, or nil.
func (m *Map) Land(word string) *scoreboard.Land { return m.byName[names.Key(word)] }

// readGrid lists the hexes among the lands, before any formula can name one.
func (m *Map) readGrid(site datafile.Site) {
	for row, text := range m.Grid {
		for column, word := range strings.Fields(text) {
			if word == gap {
				continue
			}
			id := strings.ToLower(word)
			checkWord(site.Index(row), "land", id, nil)
			land := m.Lands.Ensure(id)
			if land.Hex != nil {
				site.Index(row).Faultf("Give each hex an id of its own.", "%s is in the grid twice", id)
			}
			land.Hex = hexAt(column, row)
			if len(m.Lands.Names()) > mostLands {
				site.Faultf("Make the map smaller.", "the map has over %d lands", mostLands)
				return
			}
		}
	}
}

// AllBonuses lists those that a land can have, sorted.
func (m *Map) AllBonuses() []string {
	all := slices.Clone(m.Bonuses)
	for _, land := range m.Lands.All() {
		all = append(all, land.Bonuses...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (c checker) lands(site datafile.Site) {
	m := &c.Map
	if site.Given() && m.Lands.Names() == nil {
		site.Faultf("Add a grid, or lands.", "the map has no lands")
	}
	site.Key("owners").OneOf("holder", m.Owners, []string{ForPlayer, ForTeam})
	for i, bonus := range m.Bonuses {
		checkWord(site.Key("bonuses").Index(i), "bonus", bonus, nil)
	}
	m.Board.ByTeams = m.Owners == ForTeam
	m.Incomes, m.byName = map[string]*formula.Expr{}, map[string]*scoreboard.Land{}
	c.income(site.Key("income"), &m.Income)
	for id, land := range m.Lands.All() {
		c.land(site.Key("lands").Key(id), id, land)
	}
	slices.SortStableFunc(m.Board.Lands, m.inGridOrder)
	m.join(site)
	m.checkReach(site)

	for i := range m.Stakes.Refuse {
		at, refusal := site.Key("stakes").Key("refuse").Index(i), &m.Stakes.Refuse[i]
		at.Need("when", "because")
		c.bind(at.Key("when"), &refusal.When, aboutStake, formula.Test)
		at.Key("because").Fault(c.language.BindTemplate(&refusal.Because, aboutStake))
	}
	c.bind(site.Key("abandoned"), &m.Abandoned, formula.Scope{It: formula.Land}, formula.Test)
}

func (c checker) land(site datafile.Site, id string, land *Land) {
	m := &c.Map
	if land.Hex == nil {
		checkWord(site, "land", id, nil)
	}
	if land.Hex == nil && m.Grid != nil {
		site.Faultf("Put it in a row, or mend its id.", "%s is not in the grid", id)
	}
	checkName(site.Key("name"), "a land's name", land.Name)
	for i, bonus := range land.Bonuses {
		checkWord(site.Key("bonuses").Index(i), "bonus", bonus, nil)
	}
	if at := site.Key("at"); at.Given() && len(land.At) != 2 {
		at.Faultf("Write it as [20, 65].", "a place is two numbers")
	}
	for i, n := range land.At {
		site.Key("at").Index(i).Within(n, 0, 100)
	}

	facts := &scoreboard.Land{ID: id, Name: cmp.Or(land.Name, nameOf(id)), Bonuses: land.Bonuses}
	m.Board.Lands = append(m.Board.Lands, facts)
	m.Incomes[id] = &m.Income
	if land.Income.Given() {
		c.income(site.Key("income"), &land.Income)
		m.Incomes[id] = &land.Income
	}
	for _, word := range []string{id, facts.Name} {
		if other := m.Land(word); other != nil && other != facts {
			site.Faultf("Give each a name of its own.", "%s and %s are both called %s", other.ID, id, word)
		}
		m.byName[names.Key(word)] = facts
	}
}

// nameOf makes "Old Ford" of old-ford.
func nameOf(id string) string {
	words := strings.FieldsFunc(id, func(r rune) bool { return r == '-' })
	for i, word := range words {
		words[i] = CurrencyName(word)
	}
	return strings.Join(words, " ")
}

func (c checker) income(site datafile.Site, x *formula.Expr) {
	c.bind(site, x, formula.Scope{Dice: true}, formula.Number)
	if x.Uses("income") {
		site.Faultf("Work that out in the rule that pays it.", "an income cannot depend on an income")
	}
}
