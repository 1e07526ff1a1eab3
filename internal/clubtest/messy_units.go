package clubtest

import (
	"fmt"
	"hash/fnv"
	"strings"

	"skald/internal/seasonlog"
	"skald/internal/state"
	"skald/internal/view"
)

var unitLines = []string{"chief leader cost=50", "seer character cost=40", "guards models=3 cost=30"}

// rosterLines gives each player units, if the rules care what becomes of them.
func (m *Messy) rosterLines(players ...string) (lines []string) {
	for _, player := range players {
		for _, unit := range unitLines {
			if m.season().Plan.AsksWhoFell() {
				lines = append(lines, "roster set "+player+" "+unit)
			}
		}
	}
	return lines
}

// meddleWithUnits says who fought in any game so far, be it for the first time or again, and has some owed dice rolled.
func (m *Messy) meddleWithUnits() {
	if !m.season().Plan.AsksWhoFell() || len(m.games) == 0 {
		return
	}
	for range 3 {
		index := m.random.IntN(len(m.games))
		m.field(index, m.games[index].players[m.random.IntN(2)])
	}
	m.rollOwed(m.Club, m.games, m.anyTwo()[:1])
}

// field passes over an army that the rules refuse.
func (m *Messy) field(index int, player string) {
	var units, fell []string
	for _, line := range unitLines {
		id, _, _ := strings.Cut(line, " ")
		if choice := m.random.IntN(4); choice > 0 {
			units = append(units, id)
			if choice == 1 {
				fell = append(fell, "--fell "+id+"=chief")
			}
		}
	}
	army := player + " " + strings.Join(append(units, fell...), " ")
	if m.Line(fmt.Sprintf("game fielded g%d %s", index+1, army)) == nil {
		m.games[index].armies = append(m.games[index].armies, army)
	}
}

// rollOwed gives each roll faces that follow from its game and its unit, and not from when it is made.
func (m *Messy) rollOwed(club *seasonlog.Club, games []*fact, players []string) {
	for _, player := range players {
		profile, err := view.ShowPlayer(club.Loaded, player)
		if err != nil {
			m.t.Fatal(err)
		}
		for _, roll := range profile.Owed {
			if roll.Game == "" {
				continue
			}
			hash := fnv.New32a()
			_, _ = fmt.Fprint(hash, games[state.GameNumber(roll.Game)-1].luck, player, roll.For) // a hash takes all that it is given
			line, luck := fmt.Sprintf("roster roll %s %s %s", player, roll.For, roll.Table), int(hash.Sum32()>>8)
			for range roll.Dice.Dice {
				line, luck = fmt.Sprint(line, " ", 1+luck%roll.Die), luck/roll.Die
			}
			m.must(club, line)
		}
	}
}

// endWithUnits rolls all that is owed, and has each player buy the first of each offer for a unit that they can.
func (m *Messy) endWithUnits(club *seasonlog.Club, games []*fact) {
	if !m.season().Plan.AsksWhoFell() {
		return
	}
	players := club.Names(club.ActivePlayers())
	m.rollOwed(club, games, players)
	for _, player := range players {
		wares, err := view.ForSale(club.Loaded, player)
		if err != nil {
			m.t.Fatal(err)
		}
		for _, ware := range wares {
			if ware.For == "unit" && !ware.Recruits {
				_ = club.Line(fmt.Sprintf("offer take %s %s %s", player, ware.ID, ware.Choices[0].ID)) // the one before may have taken the money
			}
		}
	}
}

// fieldRightly says once who fought in the game that has just been recorded.
func (m *Messy) fieldRightly(club *seasonlog.Club, game *fact) {
	said := map[string]string{}
	for _, army := range game.armies {
		player, _, _ := strings.Cut(army, " ")
		said[player] = army
	}
	for _, player := range game.players {
		if said[player] != "" {
			m.must(club, fmt.Sprintf("game fielded %s %s", state.GameID(club.Games), said[player]))
		}
	}
}
