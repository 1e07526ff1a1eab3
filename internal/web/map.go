package web

import (
	"html/template"
	"net/url"
	"slices"
	"strconv"

	"skald/internal/app"
	"skald/internal/command/lands"
	"skald/internal/render/warmap"
	"skald/internal/view"
)

// mapPage is the map at one stop of the war, with any land that has been tapped.
type mapPage struct {
	frame
	view.War
	Land      *view.Land
	Everyone  []string // who can be given it
	Prospects view.Prospects
}

func (v *visit) mapAt() (at app.MapAt) {
	if v.ticked("round") {
		at.Round = new(v.number("round"))
	}
	return at
}

func showMap(v *visit) error {
	p := mapPage{frame: v.liveFrame("The map", mapTab)}
	p.War = ask(v, app.ShowWar, v.mapAt())
	if i := slices.IndexFunc(p.Lands, func(land view.Land) bool { return land.ID == v.field("land") }); i >= 0 {
		p.Land = &p.Lands[i]
	}
	if p.Land == nil || !p.IsNow() || !p.TakesPart() {
		return v.show("map", p)
	}
	if c := ask(v, app.ShowCampaign, app.None{}); c.Status != "finished" {
		p.Everyone = active(c)
	}
	if slices.Contains(p.Everyone, p.Me.Name) {
		p.Prospects = ask(v, app.ShowProspects, app.LandFor{Land: p.Land.ID, Player: p.Me.Name})
	}
	return v.show("map", p)
}

// Last is the number of the latest stop.
func (p mapPage) Last() int { return len(p.Stops) - 1 }

// IsNow reports whether the page shows the war as it stands.
func (p mapPage) IsNow() bool { return p.Stop == p.Last() }

// LandPath is the address of the same stop, with a land chosen.
func (p mapPage) LandPath(id string) string {
	query := url.Values{"land": {id}}
	if !p.IsNow() {
		query.Set("round", strconv.Itoa(p.Stop))
	}
	return p.Base + "/map?" + query.Encode() + "#land"
}

// Picture draws the map, which escapes its own text.
func (p mapPage) Picture() template.HTML {
	return template.HTML(warmap.SVG(&p.War, warmap.Options{Link: p.LandPath, Chosen: deref(p.Land).ID}))
}

// Caption puts a land in a line.
func (mapPage) Caption(land view.Land) string { return warmap.Caption(land) }

// Neighbours lists the lands round the chosen one.
func (p mapPage) Neighbours() []view.Land {
	return slices.DeleteFunc(slices.Clone(p.Lands), func(land view.Land) bool { return !slices.Contains(p.Land.Neighbours, land.ID) })
}

func giveLand(v *visit) error {
	return v.did(ask(v, app.GiveLand, lands.Give{Land: v.field("land"), Player: v.field("player")}))
}

func downloadMap(v *visit) error {
	return v.download(ask(v, app.DownloadMap, app.MapAs{MapAt: v.mapAt(), Format: v.field("format")}))
}
