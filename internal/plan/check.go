package plan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

// checker records a file's faults, binds its formulas, and fills in what it leaves out.
type checker struct {
	*Plan
	language *formula.Language
}

func (p *Plan) check(site datafile.Site) {
	site.Need("format", "name")
	if site.Key("format").Given() && p.Format != 1 {
		site.Key("format").Faultf("Write format: 1, or use a newer Skald.", "format %d is not known", p.Format)
	}
	checkName(site.Key("name"), "a campaign's name", p.Name)
	for i, currency := range p.Currencies {
		checkWord(site.Key("currencies").Index(i), "currency", currency, slices.Concat(p.AllCurrencies()[:2+i], reserved))
	}

	p.paid = map[payee]bool{}
	p.Map.readGrid(site.Key("map").Key("grid"))
	c := checker{p, p.language()}
	c.terms(site.Key("terms"))
	c.claims(site.Key("claims"))
	c.limit(site.Key("roster"), &p.Roster)
	c.lands(site.Key("map"))
	c.ownClauses(site)
	for i := range p.Stages {
		c.stage(site.Key("stages").Index(i), &p.Stages[i])
	}
	for currency, caps := range p.Most.All() {
		site.Key("most").Key(currency).OneOf("currency", currency, p.AllCurrencies())
		c.caps(site.Key("most").Key(currency), caps, "")
	}
	c.branches(site)
	c.schedule(site.Key("schedule"))
	c.challenging(site.Key("challenges"))
	c.units(site.Key("units"))
	c.tables(site.Key("tables"))
	c.offers(site.Key("offers"))
	c.shortOffers(site)
	c.noteScenarioPay()
	c.chooseScore(site)
	c.rankings(site)
}

func (p *Plan) language() *formula.Language {
	language := &formula.Language{
		Seasons: true,
		Names: map[formula.Noun][]string{
			formula.Currency:  slices.Concat(p.AllCurrencies(), p.Units.Currencies),
			formula.ClaimName: p.Claims.Names(), formula.TitleName: p.Titles.Names(),
			formula.LandName: p.Map.Lands.Names(), formula.Bonus: p.Map.AllBonuses(),
		},
		Terms: map[formula.Type]map[string]*formula.Term{},
	}
	for key, terms := range p.Terms.byKey() {
		language.Terms[typeOf[key]] = map[string]*formula.Term{}
		for name, source := range terms.All() {
			language.Terms[typeOf[key]][name] = &formula.Term{Source: *source}
		}
	}
	return language
}

func (c checker) terms(site datafile.Site) {
	for key, terms := range c.Terms.byKey() {
		for name := range terms.All() {
			site.Key(key).Key(name).Fault(c.language.CheckTerm(typeOf[key], name))
		}
	}
}

func (c checker) ownClauses(site datafile.Site) {
	c.clauses(site, &c.Clauses)
	c.ladder(site.Key("ladder"))
	c.countersByLosses(site.Key("counters-by-losses"))

	c.unplayedPay = purseOf(game.Glory, 1)
	c.bind(site, c.unplayedPay.Get(game.Glory), aboutPlayer, formula.Number)
	c.Bye, c.Forfeit = cmp.Or(c.Bye, &c.unplayedPay), cmp.Or(c.Forfeit, &c.unplayedPay)

	c.outside = Stage{Tables: Random, Rounds: 1}
	c.outside.Army.Whole = c.Army.Whole
	c.outside.inherit(&c.Clauses, c.Army)
}

// noteScenarioPay counts Glory and Loot as used, unless no scenario's rewards are ever paid.
func (c checker) noteScenarioPay() {
	paid := len(c.Stages) == 0 && c.PaysAsScenario() || slices.ContainsFunc(c.Stages, func(s Stage) bool { return s.PaysAsScenario() })
	if paid {
		c.paid[payee{formula.Player, game.Glory}] = true
		c.paid[payee{formula.Player, game.Loot}] = true
	}
}

// chooseScore keeps Glory out of a campaign that has currencies of its own, and neither pays Glory nor ranks by it.
func (c checker) chooseScore(site datafile.Site) {
	var ranked []string
	for _, measure := range c.Rank {
		ranked = append(ranked, strings.ToLower(measure.By.Source))
	}
	c.Score = game.Glory
	if len(c.Currencies) == 0 || c.paid[payee{formula.Player, game.Glory}] || slices.Contains(ranked, game.Glory) {
		return
	}
	c.Score = c.Currencies[0]
	if i := slices.IndexFunc(ranked, func(word string) bool { return slices.Contains(c.Currencies, word) }); i >= 0 {
		c.Score = ranked[i]
	}
	nothing := c.unplayedPay.Get(game.Glory)
	nothing.Source = "0"
	c.bind(site, nothing, aboutPlayer, formula.Number)
}

func (c checker) bind(site datafile.Site, x *formula.Expr, scope formula.Scope, wanted ...formula.Type) {
	if site.Hopeless() {
		return
	}
	site.Fault(c.language.Bind(x, scope, wanted...))
	c.asksRank = c.asksRank || x.Uses("rank")
	c.asksWhoFought = c.asksWhoFought || x.Uses(formula.Fought)
	c.asksWhoFell = c.asksWhoFell || x.Uses("destroyed") || x.Uses("kills") || x.Uses("allKills") || x.Uses("victims")
}

var plainWord = regexp.MustCompile(`^[a-z][a-z0-9-]{0,29}$`)

// checkWord is for a name that the file coins, and that people type.
func checkWord(site datafile.Site, noun, word string, taken []string) {
	if !plainWord.MatchString(word) || slices.Contains(taken, word) {
		site.Faultf("Use a new word in lower case, with hyphens for spaces.", "%q will not do for a %s", word, noun)
	}
}

func checkName(site datafile.Site, noun, name string) {
	if site.Given() {
		site.Fault(names.Check(noun, name, names.Longest))
	}
}

func sortedKeys[K ~string, V any](m map[K]V) (keys []string) {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		keys = append(keys, string(key))
	}
	return keys
}
