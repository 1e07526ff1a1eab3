package menu

import (
	"cmp"
	"strconv"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/view/offer"
)

func (m *builder) forPlayer(seat *board.Seat) {
	player := offer.Choice{Label: m.referee.Players.Name(seat.Player), Word: m.spell(seat.Player.Text())}
	for _, counter := range game.Counters(m.rules, m.board) {
		m.counter(player, counter, seat.Counters[counter.Name].Value)
	}
	if m.rules.Deck.Given() {
		m.cards(player, seat)
	}
	m.bank(player, scenario.VP, "VP from the turns")
	m.bank(player, scenario.CP, "Control Points")
}

func (m *builder) counter(player offer.Choice, counter events.Counter, has int) {
	change := func(verb string, most int) offer.Offer {
		return offer.Offer{
			Group: offer.Counter, Label: player.Label + " " + verb + "s " + offer.Prose(counter.Name),
			Line:   verb + " " + player.Word + " " + counter.Name,
			Blanks: []offer.Blank{{Label: "How many", Min: 1, Max: most, Default: "1", Optional: true}},
		}
	}
	gain := change("gain", cmp.Or(counter.Most, battlelog.Largest))
	claimed := isClaim(counter.Name, m.board.Counters)
	gain.Scores = claimed || m.rules.Heeds(counter.Name)
	if gain.Scores || m.rules.Scores(counter.Name) {
		gain.Row = &offer.Row{Player: player.Label, Name: offer.Prose(counter.Name), Says: counter.Says, Now: strconv.Itoa(has)}
	}
	m.add(gain)
	m.add(change("spend", has))
}

// bank offers the points that the scenario banks turn by turn, to those who did not record the turns.
func (m *builder) bank(player offer.Choice, into, noun string) {
	if m.rules.FirstBanked(into) < 0 {
		return
	}
	if m.board.Turn.Round > 1 {
		noun += ", beyond those recorded"
	}
	m.add(offer.Offer{
		Group: offer.Bank, Label: player.Label + "'s " + noun, Line: "bank " + player.Word + " into=" + into, Scores: true,
		Blanks: []offer.Blank{{Label: "Points", Min: 1, Max: battlelog.Largest}},
	})
}
