package shapes

import (
	"encoding/xml"
	"image/color"
	"testing"
)

var sample = Drawing{Width: 100, Height: 50, Items: []Item{
	Group{At: Point{25, 25}, Turn: 90, Title: "<b>", Items: []Item{Filled("#ff0000", Around(40, 10, 2))}},
	Stroked("#0000ff80", 4, Line{{50, 10}, {70, 10}, {70, 20}}),
	Stroked("#00ff00", 2, Line{{50, 30}, {90, 30}}).Dashed(10),
	Text{Text: "I<&", At: Point{50, 48}, Size: 16, Align: Left, Bold: true, Fill: "#000000"},
}}

func TestABitmapHasEachShapeWhereItBelongs(t *testing.T) {
	white := color.RGBA{255, 255, 255, 255}
	sheet := sample.Image(200)
	for at, want := range map[Point]color.RGBA{
		{25, 8}: {255, 0, 0, 255}, {8, 25}: white, // turned
		{60, 10}: {127, 127, 255, 255}, {70, 10}: {127, 127, 255, 255}, // no darker at a joint
		{55, 30}: {0, 255, 0, 255}, {65, 30}: white, {75, 30}: {0, 255, 0, 255},
		{53.5, 42}: {0, 0, 0, 255},
	} {
		if got := sheet.RGBAAt(int(2*at.X), int(2*at.Y)); got != want {
			t.Errorf("%v is %v, not %v", at, got, want)
		}
	}
}

func TestTextStaysTextInSVG(t *testing.T) {
	var read struct {
		Text  string `xml:"text"`
		Title string `xml:"g>title"`
	}
	if err := xml.Unmarshal([]byte(sample.SVG()), &read); err != nil || read.Text != "I<&" || read.Title != "<b>" {
		t.Errorf("%+v, %v", read, err)
	}
}
