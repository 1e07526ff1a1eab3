// Package warmap draws a campaign's map: who holds what, at one stop of the war.
package warmap

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"

	"skald/internal/render/shapes"
	"skald/internal/view"
)

const (
	sea       shapes.Colour = "#cfe0e3"
	shallows  shapes.Colour = "#e4efee"
	shore     shapes.Colour = "#8a7a58"
	parchment shapes.Colour = "#f1e7cd"
	ink       shapes.Colour = "#26221e"
	white     shapes.Colour = "#ffffff"
	gold      shapes.Colour = "#f2c14e"
)

// Options make the map part of a page.
type Options struct {
	// Link gives the address that a tap on a land leads to.
	Link   func(id string) string
	Chosen string // the id of a land to stand out
}

// SVG draws the map for a page, which has its own heading.
func SVG(w *view.War, o Options) string { return draw(w, o, 0).SVG() }

// Poster draws the map under its title, as "svg" or as "png".
func Poster(w *view.War, format string) ([]byte, error) {
	const titleHeight, widest = 84, 2400
	d := draw(w, Options{}, titleHeight)
	middle := d.Width / 2
	d.Items = append(d.Items,
		fitted(shapes.Text{Text: w.Name, At: shapes.Point{X: middle, Y: 54}, Size: 36, Bold: true, Fill: ink}, d.Width-2*margin),
		shapes.Text{Text: w.Stops[w.Stop], At: shapes.Point{X: middle, Y: 84}, Size: 21, Fill: ink})
	if format == "svg" {
		return []byte(d.SVG() + "\n"), nil
	}
	var file bytes.Buffer
	err := png.Encode(&file, d.Image(max(1, int(d.Width*min(2, widest/d.Width, widest/d.Height)))))
	return file.Bytes(), err
}

func draw(w *view.War, o Options, top float64) shapes.Drawing {
	sheet, owners := layOut(w), armsOf(w.Owners)
	key, keyHeight := legend(w, owners, sheet.width)
	d := shapes.Drawing{Width: sheet.width, Height: top + sheet.height + keyHeight, Label: describe(w), Class: "war-map"}
	if sheet.width > 1.3*leastWidth {
		d.Class += " large"
	}

	var lands, labels []shapes.Item
	for i, land := range w.Lands {
		lands = append(lands, shapes.Group{At: sheet.at[i], Items: ground(land, owners, sheet.outline(i))})
		label := shapes.Group{At: sheet.at[i], Class: "land", Title: Caption(land), Data: map[string]string{"land": land.ID}}
		label.Items = append(markings(land, owners, changed(w, land)), shapes.Filled("#ffffff00", sheet.outline(i)))
		if land.ID == o.Chosen {
			label.Items = append(label.Items, shapes.Stroked(ink, 9, sheet.outline(i)), shapes.Stroked(gold, 5, sheet.outline(i)))
		}
		if o.Link != nil {
			label.Link = o.Link(land.ID)
		}
		labels = append(labels, label)
	}
	d.Items = []shapes.Item{
		shapes.Group{Class: "sea", Items: []shapes.Item{shapes.Filled(sea, shapes.Rect{Width: d.Width, Height: d.Height})}},
		shapes.Group{At: shapes.Point{Y: top}, Items: slices.Concat(sheet.backdrop(w), lands, sheet.frontiers(w, owners), labels)},
		shapes.Group{At: shapes.Point{Y: top + sheet.height}, Items: key},
	}
	return d
}

// changed reports whether a land was won or bought at the stop that is shown.
func changed(w *view.War, land view.Land) bool {
	return w.Stop > 0 && slices.ContainsFunc(w.History, func(c view.LandChange) bool {
		return c.Land == land.ID && c.Stop == w.Stop && c.From != c.To
	})
}

// Caption puts a land in a line.
func Caption(land view.Land) string {
	parts := []string{land.Name + ": nobody's"}
	switch {
	case land.Owner == nil:
	case land.Home:
		parts[0] = fmt.Sprintf("%s: %s's home", land.Name, *land.Owner)
	case land.CutOff:
		parts[0] = fmt.Sprintf("%s: %s's, cut off", land.Name, *land.Owner)
	default:
		parts[0] = fmt.Sprintf("%s: %s's", land.Name, *land.Owner)
	}
	if land.Yields != "" {
		parts = append(parts, "income "+land.Yields)
	}
	return strings.Join(append(parts, land.Bonuses...), ", ")
}

func describe(w *view.War) string { return "The map: " + w.Stops[w.Stop] }

// fitted makes a text smaller until it fits a width.
func fitted(text shapes.Text, width float64) shapes.Text {
	text.Size *= min(1, width/max(1, text.Width()))
	return text
}
