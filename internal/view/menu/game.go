package menu

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/dice"
	"skald/internal/view/offer"
)

func (m *builder) forGame() {
	for _, debt := range m.board.Owed {
		o := offer.Offer{Group: offer.Owed, Label: debt.What.Spell(m.referee.Players.Name), Line: m.spell(debt.Line)}
		if words := strings.Fields(o.Line); len(words) > 1 && words[0] == "roll" && m.rules.Tables.Get(words[1]) != nil {
			o.Blanks = faces(&m.rules.Tables.Get(words[1]).Chart)
		}
		m.add(o)
	}
	for name, table := range m.rules.Tables.All() {
		m.add(offer.Offer{Group: offer.Dice, Label: table.Name, Line: "roll " + name, Blanks: append(m.rollKeys(table), faces(&table.Chart)...)})
	}
	for _, place := range m.board.Places {
		m.forPlace(place)
	}
	for i := range m.board.Seats {
		m.forPlayer(&m.board.Seats[i])
	}
	m.add(offer.Offer{Group: offer.Turn, Label: "End the turn", Line: "end-turn"})
	m.add(offer.Offer{Group: offer.Turn, Label: "Call time", Line: "end-game"})
	// Where the others play on, a concession changes who wins on points.
	m.add(offer.Offer{
		Group: offer.Turn, Label: "Concede", Line: "concede", Blanks: []offer.Blank{{Label: "Player", Choices: m.players()}},
		Scores: len(m.board.Sides) > 2,
	})
}

func (m *builder) rollKeys(table *dice.Table) (blanks []offer.Blank) {
	for key, kind := range table.Keys.All() {
		blank := offer.Blank{Label: title(key), Key: key, Choices: []offer.Choice{}}
		switch *kind {
		case "player":
			blank.Choices = m.players()
		case "unit":
			for _, unit := range m.board.Select(func(p *board.Piece) bool { return !p.Marker && p.Active() }) {
				blank.Choices = append(blank.Choices, offer.Choice{Label: unit.Label().Spell(nil), Word: battlelog.Quote(string(unit.ID))})
			}
		default:
			blank.Choices = append(blank.Choices, m.places(m.board.PlacesOf(*kind), "")...)
		}
		blanks = append(blanks, blank)
	}
	return blanks
}

// mostThrows is how many ways for the dice to fall are worth a choice each.
const mostThrows = 40

// faces asks for a die, and for one that a result may call for. With none, Skald rolls.
func faces(chart *dice.Chart) []offer.Blank {
	i := slices.IndexFunc(chart.Results, func(r dice.Result) bool { return r.Again || r.Then != nil })
	face := offer.Blank{Label: "Face", Min: 1, Max: chart.Die, Optional: true}
	if i < 0 {
		return []offer.Blank{face}
	}
	if all := throws(chart, nil, true, nil); len(all) <= mostThrows {
		return []offer.Blank{{Label: face.Label, Choices: all, Optional: true}}
	}
	further := offer.Blank{Label: "After a " + chart.Results[i].Faces.String(), Min: 1, Max: cmp.Or(chart.Results[i].Then, chart).Die, Optional: true}
	return []offer.Blank{face, further}
}

// throws adds each whole roll that begins with some faces, so that one choice always completes it. A die is rolled again once.
func throws(chart *dice.Chart, before []string, again bool, list []offer.Choice) []offer.Choice {
	for face := 1; face <= chart.Die && len(list) <= mostThrows; face++ {
		rolled := append(slices.Clip(before), strconv.Itoa(face))
		switch result := chart.Result(face); {
		case result != nil && result.Again:
			if again {
				list = throws(chart, rolled, false, list)
			}
		case result != nil && result.Then != nil:
			list = throws(result.Then, rolled, again, list)
		default:
			list = append(list, offer.Choice{Label: strings.Join(rolled, ", then "), Word: strings.Join(rolled, " ")})
		}
	}
	return list
}
