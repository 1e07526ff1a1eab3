package warmap

import (
	"fmt"
	"strings"

	"skald/internal/render/shapes"
	"skald/internal/view"
)

// arms tell an owner by colour, by shape and by letter, so that any one of them will do.
type arms struct {
	dark, light shapes.Colour
	badge       shapes.Outline
	letters     string
}

var tinctures = [][2]shapes.Colour{
	{"#a85a00", "#f8cd8a"}, {"#17694a", "#a9dbb8"}, {"#2d4f9e", "#b4c8f2"}, {"#9c2762", "#f3b9d3"}, {"#5b3a9b", "#d2c0f0"},
	{"#0e6c7a", "#9edde0"}, {"#a8291f", "#f5ab9c"}, {"#5d6410", "#dade86"}, {"#3d4350", "#c6cad2"},
}

// There is one badge fewer than there are tinctures, so no pair comes twice among 72 owners.
var badges = []shapes.Outline{
	shapes.Polygon{{X: -14, Y: -14}, {X: 14, Y: -14}, {X: 14, Y: 6}, {Y: 17}, {X: -14, Y: 6}},
	shapes.Circle{Radius: 15},
	shapes.Polygon{{Y: -19}, {X: 19}, {Y: 19}, {X: -19}},
	shapes.Around(27, 27, 2),
	shapes.Polygon{{Y: -22}, {X: 20, Y: 12}, {X: -20, Y: 12}},
	shapes.Polygon{{X: -14, Y: -14}, {X: 14, Y: -14}, {X: 14, Y: 18}, {Y: 10}, {X: -14, Y: 18}},
	shapes.Polygon{{X: -20}, {X: -11, Y: -13}, {X: 11, Y: -13}, {X: 20}, {X: 11, Y: 13}, {X: -11, Y: 13}},
	shapes.Polygon{{X: -20, Y: -13}, {X: 20, Y: -13}, {Y: 20}},
}

func armsOf(owners []string) map[string]arms {
	begin := func(name string, letters int) string { return string([]rune(name)[:min(letters, len([]rune(name)))]) }
	initials := map[string]int{}
	for _, name := range owners {
		initials[strings.ToUpper(begin(name, 1))]++
	}
	all := map[string]arms{}
	for i, name := range owners {
		letters, tincture := strings.ToUpper(begin(name, 1)), tinctures[i%len(tinctures)]
		if initials[letters] > 1 {
			letters = begin(name, 2)
		}
		all[name] = arms{tincture[0], tincture[1], badges[i%len(badges)], letters}
	}
	return all
}

func (a arms) at(p shapes.Point) shapes.Item {
	return shapes.Group{At: p, Items: []shapes.Item{
		shapes.Filled(a.dark, a.badge).Edged(white, 2),
		fitted(shapes.Text{Text: a.letters, At: shapes.Point{Y: 6}, Size: 18, Bold: true, Fill: white}, 21),
	}}
}

// legend names the owners who have land, and the signs that are on the map.
func legend(w *view.War, owners map[string]arms, width float64) (items []shapes.Item, height float64) {
	const rowHeight = 42
	columns := int((width - 2*margin) / 170)
	across, count := (width-2*margin)/float64(columns), 0
	add := func(sign func(shapes.Point) shapes.Item, words string) {
		at := shapes.Point{X: margin + 26 + across*float64(count%columns), Y: float64(28 + rowHeight*(count/columns))}
		text := shapes.Text{Text: words, At: at.Plus(shapes.Point{X: 27, Y: 7}), Size: 20, Align: shapes.Left, Fill: ink}
		items = append(items, sign(at), fitted(text, across-62))
		count++
	}
	held := map[string]int{}
	var homes, cutOff, taken, incomes, bonuses bool
	for _, land := range w.Lands {
		if land.Owner != nil {
			held[*land.Owner]++
		}
		homes, cutOff, taken = homes || land.Home, cutOff || land.CutOff, taken || changed(w, land)
		incomes, bonuses = incomes || land.Yields != "", bonuses || land.Bonuses != nil
	}
	for _, name := range w.Owners {
		if held[name] > 0 {
			add(owners[name].at, fmt.Sprint(name, " · ", held[name]))
		}
	}
	count = (count + columns - 1) / columns * columns
	for _, sign := range []struct {
		shown bool
		draw  func(shapes.Point) shapes.Item
		words string
	}{
		{incomes, func(at shapes.Point) shapes.Item { return coin(at, "1") }, "income"},
		{homes, castle, "home"}, {taken, swords, "just taken"}, {cutOff, hatched, "cut off"}, {bonuses, star, "bonus"},
	} {
		if sign.shown {
			add(sign.draw, sign.words)
		}
	}
	if count == 0 {
		return nil, 0
	}
	height = float64(14 + rowHeight*((count+columns-1)/columns))
	panel := shapes.Filled(parchment, shapes.Rect{X: margin, Width: width - 2*margin, Height: height, Round: 10}).Edged(shore, 2)
	return append([]shapes.Item{panel}, items...), height + margin
}
