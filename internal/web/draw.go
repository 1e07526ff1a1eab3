package web

import (
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/picture"
	"skald/internal/render/tabletop"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/view"
	"skald/internal/web/table"
)

// drawPage is one turn of a game's picture, to be drawn on.
type drawPage struct {
	frame
	view.Picture
	Game   table.Game
	Photos []shownPhoto
	Plays  bool
}

func showDrawing(v *visit) error {
	p := drawPage{frame: v.liveFrame("Draw", gamesTab)}
	p.Picture = ask(v, app.ShowPicture, app.GameAt{Game: v.game(), At: v.field("at")})
	if v.err != nil {
		return v.err
	}
	// The present moves on, and the page must stay with the turn that is being drawn.
	if !v.ticked("at") {
		at := "0"
		if p.Scene.Game.Result == nil {
			at = p.Scene.At
		}
		http.Redirect(v.w, v.r, v.gamePath(v.game(), "draw")+"?at="+at, http.StatusSeeOther)
		return nil
	}
	p.Game, p.Photos = v.viewOf(&p.Scene.Game), v.shownPhotos(p.Scene.Photos)
	p.Plays = p.HasSay(p.Game.Game)
	return v.show("draw", p)
}

// Table paints the turn.
func (p drawPage) Table() template.HTML { return table.Drawn(tabletop.SVG(&p.Scene, p.Before)) }

// Beside gives the moment that lies so many turns on, or "".
func (p drawPage) Beside(by int) string {
	i := slices.IndexFunc(p.Turns, func(turn view.TurnName) bool { return turn.At == p.Scene.At }) + by
	if i < 0 || i >= len(p.Turns) {
		return ""
	}
	return p.Turns[i].At
}

type terrainKind struct {
	Kind   string
	Size   string // as a line has it
	Sample template.HTML
}

// Palette lists the terrain that can be dragged on to the table.
func (p drawPage) Palette() (kinds []terrainKind) {
	for _, kind := range game.TerrainKinds {
		sample, width, depth := tabletop.Sample(kind, p.Game.Map)
		kinds = append(kinds, terrainKind{kind, fmt.Sprintf("%.1fx%.1f", width, depth), table.Drawn(sample)})
	}
	return kinds
}

func (v *visit) draw(at, lines string) {
	ask(v, app.Draw, picture.Draw{Game: v.game(), At: at, Log: campaign.Log{Text: lines}})
}

func draw(v *visit) error {
	v.draw(v.field("at"), v.text("lines"))
	return v.done()
}

func caption(v *visit) error {
	line := "erase note"
	if v.ticked("caption") {
		line = battlelog.Note + " " + v.field("caption")
	}
	v.draw(v.field("at"), line)
	return v.done("The caption is saved.")
}

// addFigure brings a unit in from the start, with an id that nothing else in the game has.
func addFigure(v *visit) error {
	name := v.field("name")
	stem := []rune(strings.Join(strings.Fields(strings.ReplaceAll(names.Key(name), ":", " ")), "-"))
	stem = stem[:min(len(stem), names.Longest/2)]
	pieces := ask(v, app.ShowPicture, app.GameAt{Game: v.game()}).Scene.Pieces
	var id string
	for n := 1; id == "" || slices.ContainsFunc(pieces, func(p view.Piece) bool { return names.Key(p.ID) == id }); n++ {
		id = battlelog.Quote(fmt.Sprintf("%s-%d", string(stem), n))
	}
	v.draw("0", fmt.Sprintf("figure %s for=%s name=%s models=%d", id, battlelog.Quote(v.field("for")), battlelog.Quote(name), v.number("models")))
	return v.done(name + " took the field. Drag it into place.")
}
