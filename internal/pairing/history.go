package pairing

import (
	"math"
	"math/rand/v2"
	"slices"
)

// history counts how often each two players have met. A bye is a meeting with
// one more player, who is not there.
type history struct {
	bye int
	met []int
}

func newHistory(f Field) history {
	h := history{bye: f.Players, met: make([]int, (f.Players+1)*(f.Players+1))}.after(f.Met)
	for _, player := range f.Byes {
		h.note(h.bye, player)
	}
	for _, player := range slices.Repeat(f.Playing, len(f.Byes)+1) { // so that they have had more than anyone
		h.note(h.bye, player)
	}
	return h
}

func (h history) times(a, b int) int { return h.met[a*(h.bye+1)+b] }

func (h history) note(a, b int) {
	h.met[a*(h.bye+1)+b]++
	h.met[b*(h.bye+1)+a]++
}

func (h history) after(pairs [][2]int) history {
	h.met = slices.Clone(h.met)
	for _, pair := range pairs {
		h.note(pair[0], pair[1])
	}
	return h
}

// fewest returns the least number of meetings between any two of some players, and the least of their byes.
func (h history) fewest(players []int) (meetings, byes int) {
	meetings, byes = math.MaxInt, math.MaxInt
	for i, a := range players {
		byes = min(byes, h.times(h.bye, a))
		for _, b := range players[:i] {
			meetings = min(meetings, h.times(a, b))
		}
	}
	return meetings, byes
}

func teamMates(teams []string, a, b int) bool {
	return max(a, b) < len(teams) && teams[a] != "" && teams[a] == teams[b]
}

// pair makes as many tables as it can under the strictest terms, and eases
// them step by step for whoever is left.
func (h history) pair(order []int, teams []string) (pairs [][2]int) {
	meetings, byes := h.fewest(order)
	if len(order)%2 == 1 {
		order = append([]int{h.bye}, order...)
	}
	for _, apart := range [][]string{teams, nil} {
		for most, eased := meetings, true; eased && len(order) > 0; most++ {
			eased = false
			var made [][2]int
			made, order = h.match(order, func(a, b int) bool {
				switch {
				case a == h.bye || b == h.bye:
					return h.times(a, b) == byes
				case teamMates(apart, a, b):
					return false
				}
				eased = eased || h.times(a, b) > most
				return h.times(a, b) <= most
			})
			pairs = append(pairs, made...)
		}
	}
	return pairs
}

// match gives each player in turn the nearest one below who costs nobody else a
// table. The bye looks from the bottom up.
func (h history) match(order []int, allowed func(a, b int) bool) (pairs [][2]int, rest []int) {
	m := newMatching(h.bye+1, order, allowed)
	for len(m.left) > 0 {
		first, others := m.left[0], slices.Clone(m.left[1:])
		if first == h.bye {
			slices.Reverse(others)
		}
		if i := slices.IndexFunc(others, func(other int) bool { return m.take(first, other) }); i >= 0 {
			pairs = append(pairs, [2]int{first, others[i]})
		} else {
			rest = append(rest, first)
			m.left = m.left[1:]
		}
	}
	return pairs, rest
}

func (h history) everyone() []int {
	players := make([]int, h.bye)
	for i := range players {
		players[i] = i
	}
	return players
}

// cost counts the tables of team-mates, and the meetings that come before their time.
func (h history) cost(pairs [][2]int, teams []string) []int {
	meetings, _ := h.fewest(h.everyone())
	mates, repeats := 0, 0
	for _, pair := range pairs {
		if pair[0] != h.bye {
			repeats += h.times(pair[0], pair[1]) - meetings
		}
		if teamMates(teams, pair[0], pair[1]) {
			mates++
		}
	}
	return []int{mates, repeats}
}

// shortfall draws the coming rounds at random until something has to repeat,
// and returns how many more rounds there was room for.
func (h history) shortfall(ahead int, random *rand.Rand) int {
	field := h.everyone()
	meetings, byes := h.fewest(field)
	fresh := func(a, b int) bool {
		if a == h.bye || b == h.bye {
			return h.times(a, b) == byes
		}
		return h.times(a, b) == meetings
	}
	if len(field)%2 == 1 {
		field = append(field, h.bye)
	}
	room := len(field)
	for _, a := range field {
		room = min(room, len(slices.DeleteFunc(slices.Clone(field), func(b int) bool { return a == b || !fresh(a, b) })))
	}
	if room > farSight {
		return 0
	}
	for rounds := min(room, ahead); rounds > 0; rounds-- {
		random.Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] })
		pairs, rest := h.match(field, fresh)
		if len(rest) > 0 {
			return rounds
		}
		h = h.after(pairs)
	}
	return 0
}
