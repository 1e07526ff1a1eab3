package report

import (
	"fmt"
	"html/template"

	"skald/internal/render/warmap"
	"skald/internal/view"
)

// mapPage is the map at one stop of the war.
type mapPage struct{ view.War }

// addMaps writes a page for each stop, and the latest as a picture too.
func (s Site) addMaps(w *siteWriter) error {
	if s.War == nil {
		return nil
	}
	for stop := range s.War.Stops {
		war, err := s.WarAt(stop)
		if err != nil {
			return err
		}
		w.add(fmt.Sprintf("map/%d.html", stop))(render("map.html", page{s.Source, "The map · " + s.Campaign, "../", mapPage{war}}))
	}
	w.add("map.png")(warmap.Poster(s.War, "png"))
	return nil
}

func drawMap(w *view.War, page string) template.HTML {
	return template.HTML(warmap.SVG(w, warmap.Options{Link: func(id string) string { return page + "#" + id }}))
}

// Picture links each land to its history, further down.
func (p mapPage) Picture() template.HTML { return drawMap(&p.War, "") }

// Caption puts a land in a line.
func (mapPage) Caption(land view.Land) string { return warmap.Caption(land) }

// Map draws the war as it stands, for the front page.
func (s Site) Map() template.HTML { return drawMap(s.War, fmt.Sprintf("map/%d.html", s.War.Stop)) }
