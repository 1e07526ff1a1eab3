package planform

import (
	"cmp"
	"fmt"
	"slices"

	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/yamledit"
)

var (
	measures = []Choice{
		{Value: plan.Wins, Label: "Wins"},
		{Value: plan.Draws, Label: "Draws"},
		{Value: plan.VP, Label: "Victory points"},
		{Value: plan.VPDifference, Label: "Victory points for, less those against"},
		{Value: plan.CP, Label: "Control points"},
		{Value: plan.HeadToHead, Label: "Wins over those who are level"},
		{Value: plan.Opponents, Label: "The Glory of their opponents"},
		{Value: "played", Label: "Games played"},
		{Value: "win-rate", Label: "Share of games won"},
	}
	winners = []Choice{
		{Value: plan.ByStandings, Label: "Whoever leads the standings"},
		{Value: plan.ByTeams, Label: "The leading team"},
		{Value: plan.ByLastRound, Label: "Whoever wins the last round"},
	}
)

// measureChoices offers the currencies and the words, after a choice of none.
func (f *Form) measureChoices(none string) []Choice {
	choices := []Choice{{Label: none}}
	for _, currency := range f.plan.AllCurrencies() {
		choices = append(choices, Choice{Value: currency, Label: plan.CurrencyName(currency)})
	}
	return append(choices, measures...)
}

func (f *Form) askRanking() {
	f.section("ranking", "Standings and tie-breaks", "")
	g := f.group("")
	if f.plan.Ladder == nil || f.root.Key("rank").Given() {
		f.askTieBreaks(g)
	}
	winner := g.ask(Field{Name: "winner", Label: "The winner", Kind: OneOf, Choices: winners}, cmp.Or(f.plan.Winner, plan.ByStandings))
	f.onChange(func() { f.root.Key("winner").Set(winner.Value()) }, winner)
}

func (f *Form) askTieBreaks(g *Group) {
	at, choices, written := f.root.Key("rank"), f.measureChoices("Nothing"), map[string]*yamledit.Place{}
	answers := make([]string, len(f.plan.Rank)+2)
	for i, measure := range f.plan.Rank {
		answers[i] = measure.ID
		if i >= len(at.Items()) {
			continue // it is left to the default
		}
		if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == measure.ID }) || at.Items()[i].Keys() != nil {
			answers[i] = fmt.Sprint("tie-break ", i+1)
			choices = append(choices, Choice{Value: answers[i], Label: measure.Name})
		}
		written[answers[i]] = at.Items()[i]
	}
	var fields []*Field
	for i, label := 0, "Ranked by"; i < len(answers); i, label = i+1, "Then by" {
		fields = append(fields, g.ask(Field{Name: fmt.Sprint("rank", i+1), Label: label, Kind: OneOf, Choices: choices}, answers[i]))
	}
	f.whenChanged(func() error {
		var items []*yamledit.Place
		for _, field := range fields {
			answer := field.Value()
			if answer != "" && written[answer] == nil {
				written[answer] = at.Add()
				written[answer].Set(answer)
			}
			if answer != "" && !slices.Contains(items, written[answer]) {
				items = append(items, written[answer])
			}
		}
		if items == nil {
			return fault.New(fault.Malformed, "the players are ranked by nothing").Try("Choose something under “Ranked by”.")
		}
		at.Arrange(items)
		return nil
	}, fields...)
}
