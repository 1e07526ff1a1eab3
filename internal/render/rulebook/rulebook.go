// Package rulebook words a campaign's file for its players.
package rulebook

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/formula/plain"
	"skald/internal/rules/names"
)

// Section is the rules on one subject.
type Section struct {
	ID, Title string
	Points    []Point
}

// Point is one rule.
type Point struct {
	Term, Says string
	// Formulas are those that have no plain words, as the file has them.
	Formulas []string
}

type book struct {
	*plan.Plan
	called   map[string]string
	speaker  plain.Speaker
	sections []Section
	unworded []string // since the latest point
}

// Of words a file. Called gives the names of scenarios and of game systems, by their ids.
func Of(p *plan.Plan, called map[string]string) []Section {
	b := &book{Plan: p, called: called, speaker: plain.Speaker{Terms: map[string]string{}}}
	byPrefix := map[string][]datafile.Map[string]{"me.": {p.Terms.Unit, p.Terms.Team, p.Terms.Player}, "game.": {p.Terms.Game}}
	for prefix, terms := range byPrefix {
		for _, each := range terms {
			for name, source := range each.All() {
				b.speaker.Terms[prefix+name] = *source
			}
		}
	}
	b.rounds()
	b.pay()
	b.claims()
	b.limits()
	b.winning()
	b.lands()
	b.betweenGames()
	b.section("readings", "Good to know")
	for _, reading := range p.Readings {
		b.point("", reading)
	}
	return slices.DeleteFunc(b.sections, func(s Section) bool { return s.Points == nil })
}

func (b *book) section(id, title string) {
	b.sections = append(b.sections, Section{ID: id, Title: title})
}

// point adds a rule in some sentences, of which empty ones are left out.
func (b *book) point(term string, sentences ...string) {
	sentences = wording.Some(sentences...)
	for i, sentence := range sentences {
		sentences[i] = wording.Capital(sentence) + wording.When(!strings.ContainsAny(sentence[len(sentence)-1:], ".!?"), ".")
	}
	s := &b.sections[len(b.sections)-1]
	if len(sentences) > 0 {
		s.Points = append(s.Points, Point{term, strings.Join(sentences, " "), b.unworded})
	}
	b.unworded = nil
}

// say words a formula. One that has no words is called something, and shown below its rule.
func (b *book) say(x formula.Expr, otherwise string) string {
	if !x.Given() {
		return ""
	}
	words, ok := b.speaker.Say(x.Source)
	if !ok {
		if source := cmp.Or(b.speaker.Terms[x.Source], x.Source); !slices.Contains(b.unworded, source) {
			b.unworded = append(b.unworded, source)
		}
		return otherwise
	}
	return words
}

const (
	theTest   = "the test below holds"
	theAmount = "the amount below"
)

// about has formulas speak of a kind of holder, until the function that it returns is called.
func (b *book) about(holder string) func() {
	b.speaker.Me = map[string]string{plan.ForTeam: "the team", plan.ForUnit: "the unit"}[holder]
	return func() { b.speaker.Me = "" }
}

var hole = regexp.MustCompile(`\{[^}]*\}`)

// fill words a rule's name, whatever its holes will hold.
func fill(t formula.Template, it string) string {
	return hole.ReplaceAllStringFunc(t.Source, func(found string) string {
		return cmp.Or(map[string]string{"{me}": "you", "{opponent}": "an opponent", "{it}": it}[found], "…")
	})
}

// amounts words a purse, as "3 Glory and 1 Loot".
func (b *book) amounts(purse plan.Purse) string {
	var parts []string
	for currency, amount := range purse.All() {
		_, name, _ := strings.Cut(currency, ":")
		name = cmp.Or(name, plan.Spaced(currency))
		rate, each := strings.CutSuffix(strings.Replace(amount.Source, "amount", "1 * amount", 1), " * amount")
		rate = strings.TrimSuffix(rate, " * 1")
		switch {
		case amount.Source == "0":
		case each && isNumber(rate):
			parts = append(parts, rate+" "+name+" for each")
		case isNumber(amount.Source):
			parts = append(parts, strings.Replace(amount.Source, "-", "−", 1)+" "+name)
		default:
			parts = append(parts, name+" equal to "+b.say(*amount, theAmount))
		}
	}
	return names.And(parts)
}

var isNumber = regexp.MustCompile(`^-?[0-9]+$`).MatchString

// joined is a lead and some words, or nothing if there are no words.
func joined(lead, words string) string { return wording.When(words != "", lead+words) }
