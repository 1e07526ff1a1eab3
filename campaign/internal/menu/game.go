package menu

import (
	"slices"
	"strings"

	"skald/campaign/offer"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/dice"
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
	m.counters()
	for _, place := range m.board.Places {
		if choice := m.refChoice(place.ID, ""); m.rules.Place(place.ID).Breakable {
			m.add(offer.Offer{Group: offer.Harm, Label: "Destroy " + choice.Label, Line: "destroy " + choice.Word, Blanks: m.culprit(true), Scores: m.rules.Heeds("controlled", "destroyed")})
		}
	}
	m.add(offer.Offer{Group: offer.Turn, Label: "End the turn", Line: "end-turn"})
	m.add(offer.Offer{Group: offer.Turn, Label: "Call time", Line: "end-game"})
	m.add(offer.Offer{Group: offer.Turn, Label: "Concede", Line: "concede", Blanks: []offer.Blank{{Label: "Player", Choices: m.players()}}})
}

func (m *builder) counters() {
	for _, seat := range m.board.Seats {
		name, word := m.referee.Players.Name(seat.Player), m.spell(seat.Player.Text())
		for _, counter := range m.rules.Counters.Names() {
			change := func(verb string, most int, scores bool) {
				m.add(offer.Offer{Group: offer.Counter, Label: name + " " + verb + "s " + offer.Prose(counter), Line: verb + " " + word + " " + counter,
					Blanks: []offer.Blank{{Label: "How many", Min: 1, Max: most, Default: "1", Optional: true}}, Scores: scores})
			}
			change("gain", battlelog.Largest, m.rules.Heeds(counter))
			change("spend", seat.Counters[counter].Value, false)
		}
	}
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

// faces asks for a die, and for one that a result may call for. With none, Skald rolls.
func faces(chart *dice.Chart) []offer.Blank {
	blanks := []offer.Blank{{Label: "Face", Min: 1, Max: chart.Die, Optional: true}}
	if i := slices.IndexFunc(chart.Results, func(r dice.Result) bool { return r.Again || r.Then != nil }); i >= 0 {
		further := offer.Blank{Label: "After a " + chart.Results[i].Faces.String(), Min: 1, Max: chart.Die, Optional: true}
		if then := chart.Results[i].Then; then != nil {
			further.Max = then.Die
		}
		blanks = append(blanks, further)
	}
	return blanks
}
