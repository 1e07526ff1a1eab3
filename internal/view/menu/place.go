package menu

import (
	"slices"

	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
	"skald/internal/view/offer"
)

func (m *builder) forPlace(place *board.Place) {
	named := m.refChoice(place.ID, "")
	if m.rules.Place(place.ID).Breakable {
		m.add(offer.Offer{
			Group: offer.Harm, Label: "Destroy " + named.Label, Line: "destroy " + named.Word,
			Blanks: m.culprit(true), Scores: m.rules.Heeds("controlled", "controls", "destroyed", "destroyedBy"),
		})
	}
	if slices.Contains(m.rules.Machinery.Demolished(), place.Kind) {
		m.add(offer.Offer{
			Group: offer.Harm, Label: named.Label + " was blown up", Line: "demolish " + named.Word,
			Scores: m.rules.Heeds("destroyed", "destroyedBy"),
		})
	}
	if slices.Contains(m.rules.Machinery.Declared(), place.Kind) {
		m.holders(place, named)
	}
}

func (m *builder) holders(place *board.Place, named offer.Choice) {
	var sides []offer.Choice
	row := &offer.Row{Name: named.Label, Now: scenario.Nobody}
	for _, player := range m.board.Players() {
		side := m.board.SideOf(player)
		if side.Players[0] != player {
			continue
		}
		choice := offer.Choice{Label: board.SideLabel(side).Spell(m.referee.Players.Name), Word: m.spell(player.Text())}
		if place.Controller == player {
			row.Now = choice.Word
		}
		sides = append(sides, choice)
	}
	sides = slices.Insert(sides, 1, offer.Choice{Label: "nobody", Word: scenario.Nobody})
	m.add(offer.Offer{
		Group: offer.Objective, Label: "Who holds " + named.Label, Line: "hold " + named.Word, Row: row,
		Blanks: []offer.Blank{{Label: "Held by", Choices: sides}},
		Scores: m.rules.Heeds("controlled", "controls", "controller"),
	})
}
