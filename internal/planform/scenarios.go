package planform

import (
	"slices"
	"strings"

	"skald/internal/plan"
	"skald/internal/rules/yamledit"
)

// mixed is the game of a stage whose scenarios are of several. No id has a space.
const mixed = "several games"

func (f *Form) askScenarios(g *Group, name string, at *yamledit.Place, stage *plan.Stage) {
	game, only := f.gameOf(stage)
	games := []Choice{{Label: "Any game"}}
	var scenarios []Choice
	for _, each := range f.Games {
		games = append(games, Choice{Value: each.ID, Label: each.Name})
		for _, scenario := range each.Scenarios {
			scenario.When = Condition{name + ".game", []string{each.ID, mixed}}
			scenarios = append(scenarios, scenario)
		}
	}
	games = append(games, Choice{Value: mixed, Label: "Scenarios of several games"})

	played := g.ask(Field{Name: name + ".game", Label: "The game", Kind: OneOf, Choices: games}, game)
	var chosen Condition
	for _, choice := range played.Choices[1:] {
		chosen = played.isOneOf(append(chosen.Values, choice.Value)...)
	}
	ticked := g.ask(Field{
		Name: name + ".scenarios", Label: "Its scenarios", Hint: "With none ticked, all of them.", Kind: AnyOf, Choices: scenarios, When: chosen,
	}, only...)
	drawn := g.tick(Field{
		Name: name + ".draw", Label: "Draw one for each round", Hint: "Otherwise the players choose.", When: chosen,
	}, stage.Draw != nil)

	f.onChange(at.Key("options").Remove, played) // they were the old game's
	f.whenChanged(func() error {
		if played.Value() == mixed && ticked.is == nil {
			return errUnanswered(ticked, "a choice of several games")
		}
		setScenarios(at, played.Value(), ticked.is, drawn.ticked())
		return nil
	}, played, ticked, drawn)
}

func systemOf(id string) string {
	system, _, _ := strings.Cut(id, "/")
	return system
}

// gameOf returns a stage's game and, unless it plays them all, its scenarios.
func (f *Form) gameOf(stage *plan.Stage) (game string, only []string) {
	var known []string
	for _, each := range f.Games {
		for _, scenario := range each.Scenarios {
			known = append(known, scenario.Value)
		}
	}
	only = stage.Scenarios(known)
	if len(only) == 0 {
		return "", nil
	}
	game = systemOf(only[0])
	if slices.ContainsFunc(only, func(id string) bool { return systemOf(id) != game }) {
		return mixed, only
	}
	if slices.Contains(stage.Choose, game) || slices.Contains(stage.Draw, game) {
		return game, nil
	}
	return game, only
}

func setScenarios(stage *yamledit.Place, game string, ticked []string, drawn bool) {
	// Ticks of the game that was chosen before are out of sight, and still arrive.
	ids := slices.DeleteFunc(slices.Clone(ticked), func(id string) bool { return game != mixed && systemOf(id) != game })
	key := "choose"
	switch {
	case game == "":
		key = ""
	case len(ids) == 1:
		key = "scenario"
	case drawn:
		key = "draw"
	}
	if len(ids) == 0 {
		ids = []string{game}
	}
	for _, each := range []string{"scenario", "choose", "draw"} {
		switch {
		case each != key:
			stage.Key(each).Remove()
		case key == "scenario":
			stage.Key(key).Set(ids[0])
		default:
			stage.Key(key).SetTexts(ids)
		}
	}
}
