package clubtest

import (
	"fmt"
	"slices"
	"strings"

	"skald/campaign"
	"skald/internal/command/lands"
	"skald/internal/command/ledger"
	"skald/internal/plan"
	"skald/internal/view"
)

// anyLands lists the map in a random order.
func (m *Messy) anyLands() []string {
	ids := slices.Clone(m.season().Plan.Map.Lands.Names())
	m.random.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	return ids
}

// giveHomes gives each player a land, where there are any.
func (m *Messy) giveHomes() {
	ids := m.anyLands()
	for i, player := range m.Names(m.ActivePlayers()) {
		if i < len(ids) {
			m.opening = append(m.opening, fmt.Sprint("map give ", ids[i], " ", player))
			m.must(m.Club, m.opening[len(m.opening)-1])
		}
	}
}

// stake gives the flag for a land that the first of some players may attack, if there is one.
func (m *Messy) stake(players []string) string {
	for _, land := range m.anyLands() {
		if p, _ := view.ProspectsOf(m.Loaded, land, players[0]); slices.Contains(p.Defenders, players[1]) {
			return " --stake " + land
		}
	}
	return ""
}

// moveLand has a land bought, or now and then given.
func (m *Messy) moveLand() {
	player, round := m.anyTwo()[0], m.rounds[len(m.rounds)-1]
	var commands []campaign.Command
	for id, offer := range m.season().Plan.Offers.All() {
		for _, land := range m.anyLands() {
			if offer.For == plan.ForLand {
				commands = append(commands, ledger.TakeOffer{Player: player, Offer: id, For: land})
			}
		}
	}
	if ids := m.anyLands(); len(ids) > 0 && m.random.IntN(4) == 0 {
		commands = []campaign.Command{lands.Give{Land: ids[0], Player: player}}
	}
	for _, command := range commands {
		if decision, err := m.Do("", command); err == nil {
			round.facts = append(round.facts, &fact{chosen: chosen(decision.Events)})
			return
		}
	}
}

// withAnyStake takes a file's tests of a stake out, since a stake stays too.
func (m *Messy) withAnyStake() string {
	before, stakes, _ := strings.Cut(m.file, "stakes:")
	if stakes == "" {
		return m.file
	}
	for _, refusal := range m.season().Plan.Map.Stakes.Refuse {
		stakes = strings.Replace(stakes, refusal.When.Source, "1 == 0", 1)
	}
	return before + "stakes:" + stakes
}
