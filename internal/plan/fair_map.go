package plan

import (
	"fmt"
	"math"
	"strings"

	"skald/internal/fault"
)

// Each province lends its name to its home, and to the six lands round it.
var (
	provinces = strings.Fields("ash elm oak yew fox owl elk ram red grey black white iron salt mist star " +
		"wolf crow hart swan cold high deep far")
	outskirts = [6]string{"ford", "wood", "fen", "dale", "moor", "fell"}
)

// homesApart lets two provinces touch, and share no land.
const homesApart = 3

// FairMap writes the map key of a campaign's file. Every player has a home amid six lands
// of the same incomes, and the provinces stand in a ring, so that nobody is in the middle or at an end.
func FairMap(players int) (string, error) {
	if players < 2 || players > len(provinces) {
		return "", fault.New(fault.Malformed, "no fair map is made for %d", players).
			Try("Give from 2 to %d players.", len(provinces))
	}
	// Two players face each other across a ring for four.
	ring := ringOf(max(players, 4-players%2))
	grid := map[Hex]string{}
	var homes []string
	var lands strings.Builder
	for i := range len(ring) / homesApart {
		at := i * homesApart
		home, id := ring[at], provinces[i]+"keep"
		grid[home] = id
		if players > 2 || i%2 == 0 {
			homes = append(homes, id)
		}
		fmt.Fprintf(&lands, "    %s: {income: 2}\n", id)
		// The richest lands are the two on the road to the rivals.
		road, poorer := [2]Hex{ring[at+1], ring[(at+len(ring)-1)%len(ring)]}, 0
		for side, step := range HexSides {
			hex, income := home.Plus(step), 3
			if hex != road[0] && hex != road[1] {
				income, poorer = 1+poorer%2, poorer+1
			}
			grid[hex] = provinces[i] + outskirts[side]
			fmt.Fprintf(&lands, "    %s: {income: %d}\n", grid[hex], income)
		}
	}
	const text = "map:\n  # Give each player one of these first: %s.\n  homes: true\n  grid:\n%s  lands:\n%s"
	return fmt.Sprintf(text, strings.Join(homes, ", "), rowsOf(grid), &lands), nil
}

// ringOf walks round a hexagon whose sides are long and short by turns, so that any number of homes fits it evenly.
func ringOf(homes int) (ring []Hex) {
	var at Hex
	for side, step := range HexSides {
		for range (homes + side%2) / 2 {
			ring = append(ring, at)
			at = at.Plus(step)
		}
	}
	return ring
}

func rowsOf(grid map[Hex]string) string {
	first, last, width := Hex{math.MaxInt, math.MaxInt}, Hex{}, 0
	for hex, id := range grid {
		first = Hex{min(first.Across, hex.Across), min(first.Down, hex.Down)}
		last = Hex{max(last.Across, hex.Across), max(last.Down, hex.Down)}
		width = max(width, len(id)+2)
	}
	if (first.Across+first.Down)%2 != 0 { // the corner has to be a hex
		first.Across--
	}
	var rows strings.Builder
	for down := 0; down <= last.Down-first.Down; down++ {
		row := strings.Repeat(" ", down%2*width/2)
		for across := down % 2; across <= last.Across-first.Across; across += 2 {
			id, isLand := grid[first.Plus(Hex{across, down})]
			if !isLand {
				id = gap
			}
			row += fmt.Sprintf("%-*s", width, id)
		}
		rows.WriteString("    - " + strings.TrimRight(row, " "+gap) + "\n")
	}
	return rows.String()
}
