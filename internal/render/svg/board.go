package svg

import (
	"cmp"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// Options say what a board is drawn for.
type Options struct {
	// Before is an earlier moment of the game. What has changed since is ringed, and moves leave a trail.
	Before *view.Game
	// Buttons makes each piece a button, with its id in data-piece.
	Buttons bool
}

// piece is a unit or a loose marker that is on the board.
type piece struct {
	id, place string
	at        *events.Point
	token     Token
	says      string
	left      float64 // the share of its wounds that it still has
	leader    bool
	marked    bool // it is in some state
	holds     bool
}

// Board draws a game's table, zones and pieces. It is empty for a game that has no map yet.
func Board(g *view.Game, options Options) string {
	if g.Map == nil {
		return ""
	}
	now := arrangeGame(g)
	role := "img"
	if options.Buttons {
		role = "group"
	}
	var c canvas
	c.open("board", role, "The board", now.height)
	c.ground(now.layout, g)
	before := now
	if options.Before != nil && options.Before.Map != nil {
		before = arrangeGame(options.Before)
		c.trails(before, now)
	}
	for i, p := range now.pieces {
		old, was := before.index[p.id]
		c.piece(p, now.spots[i], now.size, !was || !before.pieces[old].sameAs(p), options.Buttons)
	}
	return c.close()
}

// Map draws a table with nothing on it.
func Map(m *view.Map) string {
	g := &view.Game{Map: m}
	for _, zone := range m.Zones {
		if zone.Owner != "" && SeatOf(g, zone.Owner) < 0 {
			g.Players = append(g.Players, view.Player{Name: zone.Owner})
		}
	}
	return Board(g, Options{})
}

type arrangement struct {
	*layout
	pieces []piece
	index  map[string]int // of each piece, by its id
	spots  []point
	size   float64
}

func arrangeGame(g *view.Game) arrangement {
	a := arrangement{pieces: piecesOf(g), index: map[string]int{}}
	var occupied []string
	for i, p := range a.pieces {
		occupied = append(occupied, p.place)
		a.index[p.id] = i
	}
	// Each pass moves the places that overflowed to trays, which never do.
	for inTrays := []string(nil); ; {
		var crowded []string
		a.layout = layOut(g.Map, occupied, inTrays)
		a.spots, a.size, crowded = a.arrange(a.pieces)
		if crowded == nil {
			return a
		}
		inTrays = append(inTrays, crowded...)
	}
}

// piecesOf lists markers first, so that they keep their spots as units come and go.
func piecesOf(g *view.Game) (pieces []piece) {
	legend, holds := Legend(g), map[string]bool{}
	for _, m := range g.Markers {
		if m.Holder != nil {
			holds[*m.Holder] = true
		} else if m.Place != nil {
			says := append([]string{wording.MarkerName(m)}, wording.Spoken.Marker(g, m).List()...)
			pieces = append(pieces, piece{
				id: m.ID, place: *m.Place, at: m.At, token: legend[m.ID], says: strings.Join(says, ", "),
				left: share(m.Wounds, m.Profile), marked: len(m.States) > 0,
			})
		}
	}
	for _, u := range g.Units {
		if u.Place != nil {
			says := append([]string{u.Owner + "'s " + cmp.Or(u.Name, u.ID)}, wording.Spoken.Unit(g, u).List()...)
			pieces = append(pieces, piece{
				id: u.ID, place: *u.Place, at: u.At, token: legend[u.ID], says: strings.Join(says, ", "),
				left: share(u.Wounds, u.Size*u.Profile), leader: slices.Contains(u.Flags, "leader"), marked: len(u.States) > 0, holds: holds[u.ID],
			})
		}
	}
	return pieces
}

func share(left, full int) float64 {
	if full == 0 {
		return 1
	}
	return float64(left) / float64(full)
}

func (p piece) sameAs(o piece) bool { return p.says == o.says && p.left == o.left && p.standsAs(o) }

func (p piece) standsAs(o piece) bool {
	return p.place == o.place && (p.at == o.at || p.at != nil && o.at != nil && *p.at == *o.at)
}

// ground draws the table and its zones, each in the colour of whoever controls or owns it.
func (c *canvas) ground(l *layout, g *view.Game) {
	c.put(`<rect class="felt" x="%v" width="%v" height="%v" fill="%v"/>`, l.table.x, l.table.w, l.table.h, felt)
	for _, a := range l.areas {
		var state view.Place
		if i := slices.IndexFunc(g.Places, func(p view.Place) bool { return slices.Contains(a.places, p.ID) }); i >= 0 {
			state = g.Places[i]
		}
		c.area(a, state, g)
	}
	c.terrain(l, g.Terrain)
	c.put(`<g aria-hidden="true" font-size="%v" text-anchor="middle" fill="currentColor" fill-opacity=".78">`, labelSize)
	for _, a := range l.areas {
		middle, turn := a.label.centre(), 0
		if a.upright {
			turn = -90
		}
		c.put(`<text transform="translate(%v %v) rotate(%v)" y="3">%v</text>`, middle.x, middle.y, turn, a.name)
	}
	c.put(`</g>`)
}

func (c *canvas) area(a *area, state view.Place, g *view.Game) {
	colour, opacity, line, dashes, says := "currentColor", 0.08, 0.8, "none", a.name
	switch {
	case state.Controller != nil:
		colour = emblemOf(SeatOf(g, *state.Controller)).colour
		opacity = 0.35
		line = 2.2
		says = says + ", held by " + *state.Controller
	case a.owner != "":
		colour, opacity, says = emblemOf(SeatOf(g, a.owner)).colour, 0.16, a.owner+": "+says
	}
	if a.places == nil || a.tray {
		opacity, dashes = 0.04, "3 3"
	}
	// The felt covers the inner half of the line, and with it the seams between an area's boxes.
	shape := a.outline()
	c.put(`<path d="%v" fill="none" stroke="%v" stroke-opacity=".55" stroke-width="%v" stroke-dasharray="%v"/>`, shape, colour, 2*line, dashes)
	c.put(`<path class="felt" d="%v" fill="%v"/><path d="%[1]v" fill="%[3]v" fill-opacity="%v"><title>%v</title></path>`, shape, felt, colour, opacity, says)
	b := a.boxes[0]
	if middle, r := b.centre(), min(b.w, b.h)/3; state.Destroyed {
		c.put(`<path d="M%v %vl%v %[3]vm0 -%[3]vl-%[3]v %[3]v" stroke="currentColor" stroke-opacity=".5" stroke-width="3" stroke-linecap="round"/>`,
			middle.x-r, middle.y-r, 2*r)
	}
	if state.Controller != nil {
		corner := point{b.x + b.w - 8, b.y + 8}
		if b.round {
			corner = point{b.x + b.w*0.85, b.y + b.h*0.15}
		} else if a.label.touches(around(corner, 12, 12)) {
			corner.y += a.label.h + 2
		}
		c.put(`<g transform="translate(%v %v) scale(.5)">`, corner.x, corner.y)
		c.token(Token{Seat: SeatOf(g, *state.Controller)})
		c.put(`</g>`)
	}
}

func (a *area) outline() string {
	var path canvas
	for _, b := range a.boxes {
		switch {
		case b.polygon != nil:
			path.put(`M%v %v`, b.polygon.Corners[0].X, b.polygon.Corners[0].Y)
			for _, corner := range b.polygon.Corners[1:] {
				path.put(`L%v %v`, corner.X, corner.Y)
			}
			path.put(`z`)
		case b.round:
			path.put(`M%v %va%v %[3]v 0 1 1 %v 0a%[3]v %[3]v 0 1 1 -%[4]v 0z`, b.x, b.centre().y, b.w/2, b.w)
		default:
			path.put(`M%v %vh%vv%vh-%[3]vz`, b.x, b.y, b.w, b.h)
		}
	}
	return path.String()
}

// trails shows where pieces came from, and where those that are gone last stood.
func (c *canvas) trails(before, now arrangement) {
	for i, p := range before.pieces {
		from := before.spots[i]
		if j, stays := now.index[p.id]; !stays {
			c.put(`<g class="gone" transform="translate(%v %v) scale(%v)"><g opacity=".35">`, from.x, from.y, before.size/tokenSpan)
			c.token(p.token)
			c.put(`</g><circle r="14" fill="none" stroke="%v" stroke-width="2" stroke-dasharray="3 3"/></g>`, gold)
		} else if !p.standsAs(now.pieces[j]) {
			c.put(`<path class="trail" d="M%v %vL%v %v" stroke="currentColor" stroke-opacity=".6" stroke-width="1.6" stroke-dasharray="1 4" stroke-linecap="round"/>`,
				from.x, from.y, now.spots[j].x, now.spots[j].y)
		}
	}
}

// tokenSpan is the room that a token takes before it is scaled.
const tokenSpan = 28

func (c *canvas) piece(p piece, spot point, size float64, changed, button bool) {
	c.put(`<g class="piece" data-key="%v" transform="translate(%v %v) scale(%v)"`, p.id, spot.x, spot.y, size/tokenSpan)
	if button {
		c.put(` data-piece="%v" role="button" tabindex="0" aria-label="%v (%v)"`, p.id, p.says, p.token.Letters)
	}
	c.put(`><title>%v</title>`, p.says)
	if button {
		c.put(`<path d="M-14-14h28v28h-28z" fill="transparent"/>`) // all its room takes a tap
	}
	if changed {
		c.put(`<circle class="changed" r="13.2" fill="%v" fill-opacity=".45" stroke="%[1]v" stroke-width="1.5"/>`, gold)
	}
	c.token(p.token)
	if p.left < 1 {
		c.put(`<path d="M-7 7.5h14" stroke="%v" stroke-width="3.4" stroke-linecap="round"/><path d="M-7 7.5h%v" stroke="%v" stroke-width="1.8" stroke-linecap="round"/>`, ink, 14*p.left, paper)
	}
	if p.leader {
		c.put(`<path d="M-4.5-6v-5l2.5 2l2-3l2 3l2.5-2v5z" fill="%v" stroke="%v" stroke-width=".6"/>`, gold, ink)
	}
	if p.marked {
		c.put(`<circle cx="-8.5" cy="-8" r="4" fill="%v" stroke="%v" stroke-width=".7"/><path d="M-8.5-10.2v2.4m0 1.8v.1" stroke="%[2]v" stroke-width="1.3" stroke-linecap="round"/>`, paper, ink)
	}
	if p.holds {
		c.put(`<path d="M8.5-13l5 5l-5 5l-5-5z" fill="%v" stroke="%v" stroke-width=".7"/>`, gold, ink)
	}
	c.put(`</g>`)
}
