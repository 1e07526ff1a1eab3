package planform

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/yamledit"
)

var times = []Choice{
	{Value: plan.InGame, Label: "With a game’s result"},
	{Value: plan.BetweenGames, Label: "At any time; you approve it"},
}

func (f *Form) askClaims() {
	f.section("claims", "What players can claim", "Feats in a game, or things done between games.")
	for id := range f.plan.Claims.All() {
		g, at, name := f.group(plan.Spaced(id)), f.root.Key("claims").Key(id), "claim."+id
		g.bind(Field{Name: name + ".says", Label: "What it is for", Kind: Line}, at.Key("says"))
		g.bind(mostAtOnce(name), at.Key("most"))
		gone := []*yamledit.Place{at}
		for i, rule := range f.root.Key("rules").Items() {
			if ruleName := fmt.Sprint("rule", i+1); strings.EqualFold(rule.Key("claim").Text(), id) {
				f.askAmounts(g, ruleName, rule, "")
				askRoundCap(g, ruleName, rule)
				gone = append(gone, rule)
			}
		}
		g.removal(name, "Take this claim out", gone...)
	}
	for i := range spares {
		f.askNewClaim(f.spareGroup("Add a claim"), fmt.Sprint("new-claim", i+1))
	}
}

func mostAtOnce(name string) Field {
	return Field{Name: name + ".most", Label: "The most at a time", Kind: Number, Blank: "any", Least: 1}
}

func (f *Form) askNewClaim(g *Group, name string) {
	called := g.ask(Field{Name: name + ".name", Label: "Called", Kind: Name})
	made := g.ask(Field{Name: name + ".made", Label: "It is claimed", Kind: OneOf, Choices: times}, plan.InGame)
	most := g.ask(mostAtOnce(name), "1")
	rate := g.ask(Field{Name: name + ".amount", Label: "Each pays", Kind: Number, Blank: "0", Least: -Largest})
	currency, inRound := f.askCurrency(g, name), g.ask(roundCap(name))
	titled := g.tick(Field{Name: name + ".title", Label: "A title for whoever claims most"}, false)

	f.whenChanged(func() error {
		if called.Value() == "" {
			return errUnanswered(called, "the new claim")
		}
		id := newID(called.Value(), "claim", append(f.root.Key("claims").Keys(), "vp", "cp", "role", "team"))
		f.addClaim(id, called.Value(), made.Value()).Key("most").Set(most.Value())
		if rate.Value() != "" {
			rule := f.payClaim(id, called.Value(), cmp.Or(currency.Value(), game.Glory), rate.Value())
			rule.Key("most").Key("round").Set(inRound.Value())
		}
		if titled.ticked() {
			rankByClaim(f.addTitle(id, called.Value()), id)
		}
		return nil
	}, g.Fields...)
}

func (f *Form) addClaim(id, says, made string) *yamledit.Place {
	claim := f.root.Key("claims").Key(id)
	claim.Key("says").Set(strings.TrimSuffix(says, ".") + ".")
	if made != plan.InGame {
		claim.Key("made").Set(made)
	}
	return claim
}

func (f *Form) payClaim(id, wording, currency, rate string) *yamledit.Place {
	rule := f.root.Key("rules").Add()
	rule.Key("rule").Set(withoutHoles(wording))
	rule.Key("claim").Set(id)
	rule.Key("pays").Key(currency).Set(timesAmount(rate))
	return rule
}

// withoutHoles keeps words from being read as a formula in braces.
var withoutHoles = strings.NewReplacer("{", "(", "}", ")").Replace

var notInWord = regexp.MustCompile(`^[^a-z]+|[^a-z0-9]+`)

// newID makes a word of a file from a name. The noun is for a name with no Latin letters.
func newID(name, noun string, taken []string) string {
	const longest = 26
	stem := strings.Trim(notInWord.ReplaceAllString(strings.ToLower(name), "-"), "-")
	stem = cmp.Or(strings.TrimRight(stem[:min(len(stem), longest)], "-"), noun)
	id := stem
	for n := 2; slices.Contains(taken, id); n++ {
		id = fmt.Sprint(stem, "-", n)
	}
	return id
}
