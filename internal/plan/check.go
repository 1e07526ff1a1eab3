package plan

import (
	"cmp"
	"slices"
	"strings"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

func (p *Plan) checkStage(site datafile.Site, s *Stage) {
	checkName(site.Key("name"), "a stage's name", s.Name)
	if given := slices.DeleteFunc(slices.Clone(scenarioKeys), func(key string) bool { return !site.Key(key).Given() }); len(given) > 1 {
		site.Key(given[1]).Faultf("Keep one of them.", "the stage has both %s and %s", given[0], given[1])
	} else if len(given) == 1 && len(s.named()) == 0 {
		site.Key(given[0]).Faultf("Name one, or leave the key out to allow any.", "%s names no scenario", given[0])
	}
	site.Key("tables").OneOf("way to form tables", s.Tables, methods)
	within(site.Key("rounds"), s.Rounds, 1, mostRounds)
	within(site.Key("games"), s.Games, 1, mostRounds)
	s.Tables, s.Rounds = cmp.Or(s.Tables, Random), max(s.Rounds, 1)

	onlyFor := func(key string, fits bool) {
		if site.Key(key).Given() && !fits && slices.Contains(methods, s.Tables) {
			site.Key(key).Faultf("Take it out, or change tables.", "%s means nothing with tables: %s", key, s.Tables)
		}
	}
	onlyFor("rounds", s.Tables != RoundRobin)
	onlyFor("games", s.Tables == Challenges)
	onlyFor("roles", s.Tables == Teams)
	onlyFor("across-teams", s.Tables == Random || s.Tables == Swiss)
	if site.Key("roles").Given() {
		site.Key("roles").Need("leading", "trailing")
	}

	p.checkPrizes(site, &s.Prizes, p.Prizes)
	s.Army.check(site.Key("army"))
	if s.Army.Checks = slices.Concat(p.Army.Checks, s.Army.Checks); s.Army.Whole {
		s.Army.Points = cmp.Or(s.Army.Points, p.Roster.Points)
	} else {
		s.Army.Points = cmp.Or(s.Army.Points, p.Army.Points)
	}
	p.checkAfter(site.Key("after"), &s.After)
}

// checkPrizes also fills in, from the wider terms, whatever is left out.
func (p *Plan) checkPrizes(site datafile.Site, prizes *Prizes, wider Prizes) {
	for result, purse := range prizes.Pays.All() {
		site.Key("pays").Key(result).OneOf("result", result, results)
		p.checkPurse(site.Key("pays").Key(result), purse)
	}
	p.checkPurse(site.Key("bye"), prizes.Bye)
	p.checkPurse(site.Key("forfeit"), prizes.Forfeit)

	prizes.Bye, prizes.Forfeit = cmp.Or(prizes.Bye, wider.Bye), cmp.Or(prizes.Forfeit, wider.Forfeit)
	for result, purse := range wider.Pays.All() {
		if prizes.Pays.Get(result) == nil {
			*prizes.Pays.Ensure(result) = *purse
		}
	}
}

func (p *Plan) checkPurse(site datafile.Site, purse *Purse) {
	if purse == nil {
		return
	}
	for currency, amount := range purse.All() {
		if item, isItem := strings.CutPrefix(currency, game.Item); isItem {
			checkName(site.Key(currency), "an item's name", item)
		} else {
			site.Key(currency).OneOf("currency", cmp.Or(currency, " "), p.AllCurrencies())
		}
		within(site.Key(currency), *amount, 0, battlelog.Largest)
	}
}

func (p *Plan) checkAfter(site datafile.Site, after *After) {
	for i := range after.Gifts {
		gift, at := &after.Gifts[i], site.Key("gifts").Index(i)
		at.Need("reason", "pays")
		checkName(at.Key("reason"), "a reason", gift.Reason)
		at.Key("never-gained").OneOf("currency", gift.NeverGained, p.AllCurrencies())
		p.checkPurse(at.Key("pays"), &gift.Pays)
	}
	for i, offer := range after.Upgrades {
		at := site.Key("upgrades").Index(i)
		at.Need("name", "choices")
		checkName(at.Key("name"), "an offer's name", offer.Name)
		if len(slices.DeleteFunc(p.Offers(len(p.Stages)), func(o Offer) bool { return names.Key(o.Name) != names.Key(offer.Name) })) > 1 {
			at.Key("name").Faultf("Give each its own name.", "two offers are called %q", offer.Name)
		}
		for j, choice := range offer.Choices {
			choiceAt := at.Key("choices").Index(j)
			choiceAt.Need("name")
			checkName(choiceAt.Key("name"), "an upgrade's name", choice.Name)
			for key, more := range choice.Adds.All() {
				within(choiceAt.Key("adds").Key(key), *more, 1, 100)
			}
		}
	}
}

// Offers lists the upgrades that are open once so many stages are over.
func (p *Plan) Offers(stages int) (offers []Offer) {
	for i := range stages {
		offers = append(offers, p.Stages[i].After.Upgrades...)
	}
	return offers
}

func (l *Limit) check(site datafile.Site) {
	within(site.Key("points"), l.Points, 1, battlelog.Largest)
	for i, check := range l.Checks {
		at := site.Key("checks").Index(i)
		at.Need("rule")
		at.Key("count").OneOf("thing to count", check.Count, []string{countUnits, countPoints, countModels, countModelFee})
		if check.Least == 0 && check.Most == nil {
			at.Faultf("Add least or most.", "the check could never fail")
		}
	}
}

func (p *Plan) checkBetweenGames(site datafile.Site) {
	if at := site.Key("fatigue"); at.Given() {
		at.Need("after")
		within(at.Key("after"), p.Fatigue.After, 1, mostRounds)
	}
	for counter, values := range p.Losses.All() {
		if len(*values) == 0 || slices.Min(*values) < 0 || slices.Max(*values) > battlelog.Largest {
			site.Key("counters-by-losses").Key(counter).Faultf("List its value after 0, 1, 2… defeats: [0, 1, 2].", "%q needs values from 0 up", counter)
		}
	}
	if at := site.Key("trade"); p.Trade != nil {
		at.Need("items")
		within(at.Key("items"), p.Trade.Items, 1, 10)
		within(at.Key("points"), p.Trade.Points, 1, battlelog.Largest)
	}
	if p.Loot != nil {
		p.Loot.check(site.Key("loot"))
	}
}

func (t *LootTable) check(site datafile.Site) {
	site.Need("cost", "dice", "die", "results")
	within(site.Key("cost"), t.Cost, 1, battlelog.Largest)
	within(site.Key("dice"), t.Dice, 1, 10)
	within(site.Key("die"), t.Die, 2, 100)
	for i, result := range t.Results {
		at := site.Key("results").Index(i)
		at.Need("total", "category")
		checkName(at.Key("category"), "a category", result.Category)
		for _, earlier := range t.Results[:i] {
			if earlier.Total.Has(result.Total.From) || result.Total.Has(earlier.Total.From) {
				at.Faultf("Give each total one result.", "the totals %s overlap with %s", result.Total, earlier.Total)
			}
		}
	}
	for total := max(t.Dice, 1); total <= t.Dice*t.Die; total++ {
		if t.Category(total) == "" {
			site.Key("results").Faultf("Give each total one result.", "a total of %d finds nothing", total)
			return
		}
	}
}
