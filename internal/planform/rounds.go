package planform

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/rules/yamledit"
)

var (
	lengths = []Choice{
		{Label: "Until I close it"}, {Value: "1w", Label: "A week"}, {Value: "2w", Label: "Two weeks"},
		{Value: "3w", Label: "Three weeks"}, {Value: "1m", Label: "A month"}, {Value: "2m", Label: "Two months"},
		{Value: "1d", Label: "A day"},
	}
	pairings = []Choice{
		{Value: plan.Challenges, Label: "Players find their own opponents"},
		{Value: plan.Random, Label: "Drawn at random"},
		{Value: plan.Swiss, Label: "Those nearest in the standings (Swiss)"},
		{Value: plan.RoundRobin, Label: "Everyone meets everyone once"},
		{Value: plan.Knockout, Label: "A knockout"},
		{Value: plan.ByHand, Label: "The organiser chooses"},
		{Value: plan.Everyone, Label: "All in one game"},
		{Value: plan.Teams, Label: "One team against the other"},
	}
	// fitting gives the pairings with which each of a stage's keys means something.
	fitting = map[string][]string{
		"rounds":       {plan.Challenges, plan.Random, plan.Swiss, plan.ByHand, plan.Everyone, plan.Teams},
		"games":        {plan.Challenges},
		"top":          {plan.Knockout},
		"roles":        {plan.Teams},
		"across-teams": {plan.Random, plan.Swiss},
	}
)

func (f *Form) askRounds() {
	f.section("rounds", "Rounds and games", "")
	f.askDates()
	stages := f.root.Key("stages")
	for i, at := range stages.Items() {
		stage := &f.plan.Stages[i]
		g := f.group(cmp.Or(stage.Name, fmt.Sprint("Stage ", i+1)))
		g.Folded = len(f.plan.Stages) > 2
		f.askStage(g, i+1, at, stage)
		g.removal(stageName(i+1), "Take these rounds out", at)
	}
	for i := range spares {
		number, title := len(f.plan.Stages)+i+1, "Add rounds that are played differently"
		if number == 1 {
			title = "Set the rounds out, in place of games at any time"
		}
		f.askStage(f.spareGroup(title), number, stages.Add(), &plan.Stage{Tables: plan.Random})
	}
}

func stageName(number int) string { return "stage" + strconv.Itoa(number) }

func lengthInWords(schedule plan.Schedule) string {
	read, _ := schedule.Read() // the file has been checked
	if read.Months > 0 {
		return names.Counted(read.Months, "month")
	}
	return names.Counted(read.Days, "day")
}

func (f *Form) askDates() {
	g, at := f.group(""), f.root.Key("schedule")
	choices, length := lengths, at.Key("every").Text()
	if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == length }) {
		choices = append(slices.Clip(choices), Choice{Value: length, Label: lengthInWords(*f.plan.Schedule)})
	}
	every := g.ask(Field{Name: "every", Label: "A round lasts", Kind: OneOf, Choices: choices}, length)
	var dated Condition
	for _, choice := range every.Choices[1:] {
		dated = every.isOneOf(append(dated.Values, choice.Value)...)
	}
	begins := Field{Name: "begins", Label: "The first day", Hint: "Today, unless you give one.", Kind: Date, When: dated}
	first := g.ask(begins, at.Key("begins").Text())
	auto := g.tick(Field{
		Name: "auto", Label: "Turn the rounds over by themselves", Hint: "Each closes after its last day, and the next is paired.", When: dated,
	}, f.plan.Schedule != nil && f.plan.Schedule.Auto)

	f.onChange(func() {
		if every.Value() == "" {
			at.Remove()
			return
		}
		at.Key("begins").Set(cmp.Or(first.Value(), f.Today))
		at.Key("every").Set(every.Value())
		if auto.ticked() {
			at.Key("auto").Set("true")
		} else {
			at.Key("auto").Remove()
		}
	}, every, first, auto)
}

func (f *Form) askStage(g *Group, number int, at *yamledit.Place, stage *plan.Stage) {
	name := stageName(number)
	called := g.bind(Field{Name: name + ".name", Label: "Called", Kind: Name}, at.Key("name"))
	f.onChange(func() { f.redirectBranches(stage.Name, called.Value()) }, called)

	tables := g.ask(Field{Name: name + ".tables", Label: "Who meets whom", Kind: OneOf, Choices: pairings}, stage.Tables)
	count := func(key, label, blank string, least int) *Field {
		field := Field{Name: name + "." + key, Label: label, Kind: Number, Blank: blank, Least: least, When: tables.isOneOf(fitting[key]...)}
		return g.bind(field, at.Key(key))
	}
	counts := []*Field{
		count("rounds", "How many rounds", "1", 1),
		count("games", "Most games each, in a round", "any", 1),
		count("top", "How many go into it", "all", 2),
	}
	f.onChange(func() { at.Key("tables").Set(tables.Value()) }, tables)
	f.onChange(func() {
		for key, fits := range fitting {
			if !slices.Contains(fits, tables.Value()) {
				at.Key(key).Remove()
			}
		}
	}, append(counts, tables)...)

	f.askScenarios(g, name, at, stage)
	points := Field{Name: name + ".army", Label: "Army points", Kind: Number, Blank: "as under Limits", Least: 1}
	g.bind(points, at.Key("army").Key("points"))
	for _, key := range at.Key("pays").Keys() {
		f.askPurse(g, name+"."+key, "A "+key+" here pays", "as elsewhere", at.Key("pays").Key(key))
	}
	for _, key := range []string{"bye", "forfeit"} {
		if at.Key(key).Given() {
			f.askPurse(g, name+"."+key, "A "+key+" here pays", "as elsewhere", at.Key(key))
		}
	}
	for i, rule := range at.Key("rules").Items() {
		f.askAmounts(g, fmt.Sprint(name, ".rule", i+1), rule, withoutHoles(rule.Key("rule").Text())+": ")
	}
}

// redirectBranches keeps what leads to a stage leading there under its new name.
func (f *Form) redirectBranches(was, now string) {
	for _, stage := range f.root.Key("stages").Items() {
		for _, team := range stage.Key("next").Keys() {
			if next := stage.Key("next").Key(team); names.Key(next.Text()) == names.Key(was) && now != "" {
				next.Set(now)
			}
		}
	}
}
