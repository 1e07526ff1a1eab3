package tabletop

import (
	"math"
	"strings"

	"skald/internal/render/shapes"
)

// names puts each name on whichever side of its block it hides least. On the move they stay below, so as not to jump.
func (t *table) names(blocks []block, taken []shapes.Rect, share float64) (names []shapes.Item) {
	for _, b := range blocks {
		taken = append(taken, b.extent(b.Models))
	}
	for _, name := range t.landmarks() {
		taken = append(taken, roomOf(name))
	}
	size := max(9, min(14, 14*math.Sqrt(roomyArmies/float64(len(blocks)))))
	for _, b := range blocks {
		name, _, _ := strings.Cut(b.Name, " (") // what follows is its upgrades
		text := shapes.Text{Text: shorten(name, 20), Size: size, Bold: b.Seat >= 0, Fill: ink, Halo: paper + "d8"}
		box, half := b.extent(b.Models), breadth(text)/2
		spots := []shapes.Point{
			{X: b.at.X, Y: box.Y + box.Height + size + 4}, {X: b.at.X, Y: box.Y - 8},
			{X: box.X + box.Width + half + 3, Y: b.at.Y + size/3}, {X: box.X - half - 3, Y: b.at.Y + size/3},
		}
		for _, aside := range []float64{-half * 0.7, half * 0.7} {
			spots = append(spots, spots[0].Plus(shapes.Point{X: aside}), spots[1].Plus(shapes.Point{X: aside}))
		}
		if share < 1 {
			spots = spots[:1]
		}
		best, room, least := text, shapes.Rect{}, math.Inf(1)
		for _, text.At = range spots {
			text = t.within(text)
			wanted, hidden := roomOf(text), 0.0
			for _, other := range taken {
				hidden += overlap(wanted, other)
			}
			if hidden < least {
				best, room, least = text, wanted, hidden
			}
		}
		label := shapes.Group{At: best.At, Class: "name", Data: map[string]string{"key": b.ID}}
		if !b.inPlay() {
			label.Fade = 0.4
		}
		best.At = shapes.Point{}
		label.Items = []shapes.Item{best}
		names = append(names, label)
		taken = append(taken, room)
	}
	return names
}

func roomOf(text shapes.Text) shapes.Rect {
	return shapes.Rect{X: text.At.X - breadth(text)/2, Y: text.At.Y - text.Size, Width: breadth(text), Height: text.Size + 3}
}
