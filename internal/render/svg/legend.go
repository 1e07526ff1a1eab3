package svg

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"skald/internal/view"
)

// emblem tells a player from the others by shape as well as by colour. Its path fills a square of 20 about 0,0.
type emblem struct{ colour, path string }

var emblems = []emblem{
	{"#b4500f", "M-7-9.5H7Q9.5-9.5 9.5-7V7Q9.5 9.5 7 9.5H-7Q-9.5 9.5-9.5 7V-7Q-9.5-9.5-7-9.5Z"},
	{"#0d7468", "M-10 0A10 10 0 1 0 10 0A10 10 0 1 0-10 0Z"},
	{"#4c53b5", "M-9.5-9.5H9.5V2Q9.5 8 0 11Q-9.5 8-9.5 2Z"},
	{"#a1306b", "M-5.5-9.5H5.5L11 0L5.5 9.5H-5.5L-11 0Z"},
	{"#55701a", "M0-11L10.5-3L7 9.5H-7L-10.5-3Z"},
	{"#1f6a9b", "M-7-9.5H7L10.5 9.5H-10.5Z"},
	{"#7a4a2c", "M-9.5-10H9.5V10.5L0 6.5L-9.5 10.5Z"},
	{"#5d5a66", "M-9.5 9.5V-1A9.5 9.5 0 0 1 9.5-1V9.5Z"},
}

var markerEmblem = emblem{gold, "M0-11.5L11.5 0L0 11.5L-11.5 0Z"}

func emblemOf(seat int) emblem { return emblems[max(seat, 0)%len(emblems)] }

// Token is how a piece is shown: a unit in its owner's shape and colour, a marker as a gold diamond.
type Token struct {
	Seat    int // its owner's place among the players
	Marker  bool
	Letters string
}

// Legend gives the token of each of a game's pieces, by id.
func Legend(g *view.Game) map[string]Token {
	legend, taken, numbered := map[string]Token{}, map[Token]bool{}, map[Token]int{}
	add := func(id string, t Token) {
		initial := Token{t.Seat, t.Marker, string([]rune(t.Letters)[:1])}
		for taken[t] {
			numbered[initial]++
			t.Letters = initial.Letters + strconv.Itoa(numbered[initial]+1)
		}
		legend[id], taken[t] = t, true
	}
	for _, unit := range g.Units {
		add(unit.ID, Token{Seat: SeatOf(g, unit.Owner), Letters: initials(cmp.Or(unit.Name, unit.ID))})
	}
	for _, marker := range g.Markers {
		add(marker.ID, Token{Marker: true, Letters: initials(marker.ID[strings.LastIndex(marker.ID, ":")+1:])})
	}
	return legend
}

// SeatOf finds a player, or the first of a team; -1 is nobody.
func SeatOf(g *view.Game, name string) int {
	return slices.IndexFunc(g.Players, func(p view.Player) bool { return p.Name == name || p.Team != nil && *p.Team == name })
}

// initials are those of the first and last words, with a short number kept whole, or else the first two letters.
func initials(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "?"
	}
	first, last := []rune(words[0]), []rune(words[len(words)-1])
	initial := string(unicode.ToUpper(first[0]))
	switch {
	case len(words) > 1 && unicode.IsDigit(last[0]) && len(last) <= 2:
		return initial + string(last)
	case string(unicode.ToUpper(last[0])) == initial:
		return initial + strings.ToLower(string(first[1:min(2, len(first))]))
	}
	return initial + string(unicode.ToUpper(last[0]))
}

// Badge draws a token by itself, to stand beside a name.
func Badge(t Token) string {
	var c canvas
	c.put(`<svg xmlns="http://www.w3.org/2000/svg" class="badge" viewBox="-12 -12 24 24" width="24" height="24" aria-hidden="true" font-family="system-ui, sans-serif">`)
	c.token(t)
	return c.close()
}

func (c *canvas) token(t Token) {
	e, letters, size := emblemOf(t.Seat), "#fff", 10.0
	if t.Marker {
		e, letters, size = markerEmblem, ink, 8.5
	}
	if len([]rune(t.Letters)) > 2 {
		size *= 0.8
	}
	c.put(`<path class="emblem" d="%v" fill="%v" stroke="%v" stroke-linejoin="round"/>`, e.path, e.colour, paper)
	if t.Letters != "" {
		c.put(`<text y="%v" font-size="%v" font-weight="700" text-anchor="middle" fill="%v">%v</text>`, size*0.35, size, letters, t.Letters)
	}
}

// Colour is that of the player in a seat.
func Colour(seat int) string { return emblemOf(seat).colour }
