package svg_test

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"strings"
	"testing"

	"skald/internal/app"
	"skald/internal/render/svg"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

type node struct {
	XMLName   xml.Name
	Class     string `xml:"class,attr"`
	Piece     string `xml:"data-piece,attr"`
	Transform string `xml:"transform,attr"`
	ViewBox   string `xml:"viewBox,attr"`
	Label     string `xml:"aria-label,attr"`
	Text      string `xml:",chardata"`
	Children  []node `xml:",any"`
}

func read(t *testing.T, picture string) (root node) {
	t.Helper()
	if err := xml.Unmarshal([]byte(picture), &root); err != nil || strings.Contains(picture, "NaN") || strings.Contains(picture, "%!") {
		t.Fatalf("%v in %s", err, picture)
	}
	return root
}

func (n node) find(class string) (found []node) {
	for _, child := range n.Children {
		if child.Class == class {
			found = append(found, child)
		}
		found = append(found, child.find(class)...)
	}
	return found
}

func TestOnEveryMapLargeArmiesStandApartAndInView(t *testing.T) {
	s := skaldtest.New(t)
	for n, id := range app.ScenarioIDs() {
		g := &view.Game{Map: skaldtest.JSON[app.Scenario](s, "scenario", "show", id).Map, Players: []view.Player{{Name: "First"}, {Name: "Second"}}}
		places := []string{"table", "reserve"}
		for _, zone := range g.Map.Zones {
			places = append(places, cmp.Or(zone.Place, "table"))
		}
		for i := range []int{12, 40, 300}[n%3] {
			owner, place := g.Players[i%2].Name, places[i*i%len(places)]
			g.Units = append(g.Units, view.Unit{ID: fmt.Sprint("unit-", i), Owner: owner, Place: &place, Size: 1, Models: 1, Wounds: 1, Profile: 1})
		}
		root := read(t, svg.Board(g, svg.Options{Buttons: true}))
		var width, height float64
		if _, err := fmt.Sscanf(root.ViewBox, "0 0 %g %g", &width, &height); err != nil {
			t.Fatal(err)
		}
		var spots [][2]float64
		for _, piece := range root.find("piece") {
			var x, y, scale float64
			if _, err := fmt.Sscanf(piece.Transform, "translate(%g %g) scale(%g)", &x, &y, &scale); err != nil {
				t.Fatal(err)
			}
			if r := 13.9 * scale; scale < 1 || x < r || y < r || x > width-r || y > height-r {
				t.Errorf("%s: %s is at %v,%v, with scale %v", id, piece.Piece, x, y, scale)
			}
			for _, other := range spots {
				if max(math.Abs(x-other[0]), math.Abs(y-other[1])) < 27.8*scale {
					t.Errorf("%s: %s stands on another piece", id, piece.Piece)
				}
			}
			spots = append(spots, [2]float64{x, y})
		}
		if len(spots) != len(g.Units) {
			t.Errorf("%s: %d of %d units are drawn", id, len(spots), len(g.Units))
		}
	}
}

const muster = `scenario lustria/locating-the-crater
player "<b>&"
unit saurus type=infantry models=20 name="""><img src=x>"
unit skinks type=infantry models=10
unit skinks-again type=infantry models=10 name=Skinks
player Jade
unit wolves type=cavalry models=5
start
`

func TestOnlyWhatChangedIsMarked(t *testing.T) {
	s := skaldtest.New(t)
	before := s.Import(muster)
	s.Must("act", "move saurus track")
	s.Must("act", "casualties skinks 1")
	after := s.Game("act", "exit wolves")
	root := read(t, svg.Board(&after, svg.Options{Before: &before, Buttons: true}))
	var changed []string
	for _, piece := range root.find("piece") {
		if piece.find("changed") != nil {
			changed = append(changed, piece.Label)
		}
	}
	want := `<b>&'s "><img src=x>, 20 models, track (IX); <b>&'s skinks, 9 of 10 models, deployment (Sk)`
	if got := strings.Join(changed, "; "); got != want || len(root.find("trail")) != 1 || len(root.find("gone")) != 1 {
		t.Errorf("changed: %s; %d trails, %d gone", got, len(root.find("trail")), len(root.find("gone")))
	}
	if legend := svg.Legend(&after); legend["skinks"].Letters != "Sk" || legend["skinks-again"].Letters != "S2" {
		t.Errorf("units of one name have the tokens %v", legend)
	}
}

func TestAChartHoldsAnyScores(t *testing.T) {
	for _, values := range [][]int{{0}, {0, 0}, {0, -3, 2}, {0, 1250, 1_000_000}} {
		chart := svg.Chart{Title: "Glory", Ticks: make([]string, len(values)), Series: []svg.Series{{Name: "<Amber>", Values: values}, {Name: "Jade"}}}
		root := read(t, chart.Draw())
		if want := fmt.Sprint("Glory: <Amber> ends on ", values[len(values)-1]); root.Label != want || len(root.find("series")) != 1 {
			t.Errorf("%v: %d lines, called %q", values, len(root.find("series")), root.Label)
		}
	}
}

func TestASmallArmyStaysInItsNarrowZone(t *testing.T) {
	g := skaldtest.New(t).Import(muster)
	if board := svg.Board(&g, svg.Options{}); strings.Contains(board, "s deployment</text>") {
		t.Errorf("three units were moved below the map: %s", board)
	}
}
