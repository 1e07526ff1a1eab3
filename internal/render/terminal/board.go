package terminal

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"skald/events"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// legend gives each player a letter and a colour, and each piece a short token for the picture.
type legend struct {
	colours        map[string]style // by player
	units, markers []string
}

func legendOf(g *view.Game) legend {
	l := legend{colours: map[string]style{}}
	letters, counts := map[string]string{}, map[string]int{}
	for i, letter := range playerLetters(g.Players) {
		name := g.Players[i].Name
		letters[name], l.colours[name] = letter, playerColours[i%len(playerColours)]
	}
	for _, unit := range g.Units {
		counts[unit.Owner]++
		l.units = append(l.units, letters[unit.Owner]+strconv.Itoa(counts[unit.Owner]))
	}
	for i, marker := range g.Markers {
		name := marker.ID[strings.LastIndex(marker.ID, ":")+1:]
		l.markers = append(l.markers, name[:1]+strconv.Itoa(i+1))
	}
	return l
}

// playerLetters are the players' initials where those tell them apart, and otherwise A, B, C.
func playerLetters(players []view.Player) (letters []string) {
	usable := true
	for _, player := range players {
		initial := unicode.ToUpper([]rune(player.Name)[0])
		usable = usable && unicode.IsUpper(initial) && !slices.Contains(letters, string(initial))
		letters = append(letters, string(initial))
	}
	for i := 0; i < len(letters) && !usable; i++ {
		letters[i] = string(rune('A' + i))
	}
	return letters
}

func (p *Page) drawMap(table *view.Map, colours map[string]style) *picture {
	pic := newPicture(table, p.Width)
	for i, zone := range table.Zones {
		pic.label(i, cmp.Or(colours[zone.Owner], faint), cmp.Or(zone.Place, zone.Name), zone.Name)
	}
	return pic
}

func (p *Page) board(g *view.Game, l legend) {
	if g.Map == nil {
		return
	}
	pic, undrawn := p.drawMap(g.Map, l.colours), 0
	put := func(place *string, at *events.Point, token string, s style) {
		if place == nil {
			return
		}
		zone := zoneOf(g.Map, *place)
		if zone != offTable && !pic.put(zone, at, token, s) {
			undrawn++
		}
	}
	for i, unit := range g.Units {
		put(unit.Place, unit.At, l.units[i], bold+";"+l.colours[unit.Owner])
	}
	for i, marker := range g.Markers {
		put(marker.Place, marker.At, l.markers[i], alert)
	}
	p.Line("")
	pic.writeTo(p)
	if undrawn > 0 {
		p.Line(p.paint(faint, "The picture has no room for "+Count(undrawn, "piece")+"."))
	}
}

// zoneOf finds the zone in which a place is drawn. Team-mates' zones lie on each other, the last on top.
func zoneOf(table *view.Map, place string) int {
	own := slices.IndexFunc(table.Zones, func(z view.Zone) bool { return z.Place == place })
	switch {
	case own < 0 && place == "table":
		return openTable
	case own < 0:
		return offTable
	}
	top := own
	for i, zone := range table.Zones {
		if reflect.DeepEqual(zone.Shapes, table.Zones[own].Shapes) {
			top = i
		}
	}
	return top
}

func (p *Page) armies(g *view.Game, l legend) {
	for _, player := range g.Players {
		var rows [][]string
		for i, unit := range g.Units {
			if unit.Owner == player.Name {
				rows = append(rows, p.unitRow(g, unit, p.paint(l.colours[unit.Owner], l.units[i])))
			}
		}
		if rows == nil && g.Status != view.Mustering {
			continue
		}
		p.Line("")
		p.Line(wording.JoinSome(" · ", p.paint(bold+";"+l.colours[player.Name], player.Name),
			wording.OrEmpty(player.Team), player.Role, wording.When(rows == nil, "no units listed")))
		p.table("  ", "lllw", rows)
	}
}

func (p *Page) unitRow(g *view.Game, u view.Unit, token string) []string {
	d := wording.Typed.Unit(g, u)
	return []string{token, u.ID, d.Strength, wording.JoinSome(" · ", d.Where, strings.Join(d.Notes, ", "), p.paint(faint, u.Name))}
}

func (p *Page) markers(g *view.Game, l legend) {
	var rows [][]string
	for i, m := range g.Markers {
		d := wording.Typed.Marker(g, m)
		rows = append(rows, []string{p.paint(alert, l.markers[i]), m.ID, d.Where, wording.JoinSome(" · ", m.Name, d.Strength, strings.Join(d.Notes, ", "))})
	}
	if rows != nil {
		p.heading("Markers")
		p.table("  ", "lllw", rows)
	}
}

// places lists those that somebody controls, or has destroyed.
func (p *Page) places(g *view.Game, l legend) {
	var rows [][]string
	for _, place := range g.Places {
		controller := wording.OrEmpty(place.Controller)
		rows = append(rows, []string{place.ID, wording.JoinSome(" · ", p.paint(l.colours[controller], controller), wording.When(place.Destroyed, "destroyed"))})
	}
	if rows != nil {
		p.heading("Places")
		p.table("  ", "lw", rows)
	}
}
