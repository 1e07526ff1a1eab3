package tabletop

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/render/shapes"
	"skald/internal/render/wording"
	"skald/internal/view"
)

const (
	bannerHeight, captionHeight = 62, 66
	margin                      = 14
	captionSize                 = 17

	night shapes.Colour = "#1d2733"
)

// poster puts items of the table between the two banners.
func (t *table) poster(items []shapes.Item) shapes.Drawing {
	table := shapes.Group{At: shapes.Point{X: (longSide - t.width) / 2, Y: bannerHeight}, Items: items}
	return shapes.Drawing{Width: longSide, Height: bannerHeight + t.height + captionHeight, Items: []shapes.Item{table}}
}

// banners names the turn and gives a scene's score above the table, and the caption below it.
func (t *table) banners(scored *view.Scene) []shapes.Item {
	foot := bannerHeight + t.height
	items := []shapes.Item{
		shapes.Filled(night, shapes.Rect{Width: longSide, Height: bannerHeight}, shapes.Rect{Y: foot, Width: longSide, Height: captionHeight + 1}),
		shapes.Text{Text: shorten(t.Game.ScenarioName, 40), At: shapes.Point{X: margin, Y: 23}, Size: 14, Align: shapes.Left, Fill: gold},
		shapes.Text{Text: shorten(wording.Turn(t.Round, t.Acting), 32), At: shapes.Point{X: margin, Y: 48},
			Size: 21, Align: shapes.Left, Bold: true, Fill: paper},
	}
	items = append(items, scores(scored)...)
	lines := wrapped(t.caption())
	if scored.Game.Result != nil && scored == t.Scene {
		verdict := shapes.Text{Text: shorten(wording.Verdict(&t.Game), 70), Size: captionSize, Bold: true, Fill: gold}
		lines = append(lines[:min(len(lines), 2)], verdict)
	}
	for i, line := range lines {
		line.At = shapes.Point{X: longSide / 2, Y: foot + captionHeight/2 + 5 + 20*(float64(i)-float64(len(lines)-1)/2)}
		items = append(items, line)
	}
	return items
}

// scores lists the players at the right, in as many rows as they need.
func scores(scene *view.Scene) (items []shapes.Item) {
	players := scene.Game.Players
	rows := min(2, len(players))
	columns := (len(players) + 1) / 2
	for seat, player := range players {
		text := shorten(player.Name, 24/columns)
		if !scene.Unscored && scene.Round > 0 {
			text += fmt.Sprintf("  %d", player.VP) + wording.When(player.CP != 0, fmt.Sprintf(" · %d CP", player.CP))
		}
		at := shapes.Point{X: longSide - margin - float64(columns-1-seat/rows)*330/float64(columns), Y: 25 + 23*float64(seat%rows)}
		items = append(items,
			shapes.Filled(colourOf(seat), shapes.Rect{X: at.X - 14, Y: at.Y - 13, Width: 14, Height: 14, Round: 3}).Edged(paper, 1),
			shapes.Text{Text: text, At: at.Plus(shapes.Point{X: -22}), Size: 19 - 2*float64(columns), Align: shapes.Right, Bold: true, Fill: paper})
	}
	return items
}

func (t *table) caption() string { return strings.Join(wording.Captions(t.Scene), " ") }

// wrapped breaks a caption into the three lines that there is room for.
func wrapped(caption string) (lines []shapes.Text) {
	const most = 3
	for word := range strings.FieldsSeq(caption) {
		line := shapes.Text{Text: shorten(word, 40), Size: captionSize, Fill: paper}
		if len(lines) > 0 {
			longer := lines[len(lines)-1]
			longer.Text += " " + line.Text
			if longer.Width() < longSide-3*margin {
				lines, line = slices.Delete(lines, len(lines)-1, len(lines)), longer
			}
		}
		if len(lines) == most {
			lines[most-1].Text += "…"
			break
		}
		lines = append(lines, line)
	}
	return lines
}
