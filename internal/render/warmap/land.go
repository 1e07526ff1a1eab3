package warmap

import (
	"strings"

	"skald/internal/render/shapes"
	"skald/internal/view"
)

// ground is a land's colour. One that is cut off is pale, and hatched.
func ground(land view.Land, owners map[string]arms, outline shapes.Outline) []shapes.Item {
	if land.Owner == nil {
		return []shapes.Item{shapes.Filled(parchment, outline).Edged("#b9a981", 1.5)}
	}
	owner := owners[*land.Owner]
	fill := shapes.Filled(owner.light, outline).Edged(owner.dark, 5)
	if _, isHex := outline.(shapes.Polygon); isHex { // its realm has a frontier
		fill = fill.Edged(owner.dark+"55", 1.5)
	}
	if !land.CutOff {
		return []shapes.Item{fill}
	}
	hatching := shapes.Group{Turn: -30}
	for y := -39.0; y < 40; y += 13 {
		reach := 55 - max(y, -y)*0.58
		hatching.Items = append(hatching.Items, shapes.Stroked("#ffffffaa", 6, shapes.Line{{X: -reach, Y: y}, {X: reach, Y: y}}))
	}
	return []shapes.Item{fill, hatching}
}

// nameWidth leaves room in a hex for a browser whose font is wider than a bitmap's.
const nameWidth = 78

// markings are a land's name, its owner's arms above that, and its income below.
func markings(land view.Land, owners map[string]arms, taken bool) (items []shapes.Item) {
	lines := inTwo(land.Name)
	for i, line := range lines {
		at := shapes.Point{Y: float64(17 - 9*len(lines) + 18*i)}
		items = append(items, fitted(shapes.Text{Text: line, At: at, Size: 19, Bold: true, Fill: ink}, nameWidth))
	}
	if land.Yields != "" {
		items = append(items, coin(shapes.Point{Y: 37}, land.Yields))
	}
	if land.Bonuses != nil {
		items = append(items, star(shapes.Point{X: 30, Y: -25}))
	}
	if land.Owner == nil {
		return items
	}
	items = append(items, owners[*land.Owner].at(shapes.Point{Y: -33}))
	switch beside := (shapes.Point{X: -31, Y: -24}); {
	case land.Home:
		items = append(items, castle(beside))
	case taken:
		items = append(items, swords(beside))
	}
	return items
}

// inTwo breaks a long name at the space that is nearest its middle.
func inTwo(name string) []string {
	words := strings.Fields(name)
	best := []string{name}
	for i := 1; i < len(words) && len([]rune(name)) > 8; i++ {
		first, second := strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		if max(len(first), len(second)) < max(len(best[0]), len(best[len(best)-1])) {
			best = []string{first, second}
		}
	}
	return best
}

func sign(at shapes.Point, items ...shapes.Item) shapes.Item {
	return shapes.Group{At: at, Items: items}
}

func coin(at shapes.Point, yields string) shapes.Item {
	text := fitted(shapes.Text{Text: yields, At: shapes.Point{Y: 5.5}, Size: 16, Bold: true, Fill: ink}, 52)
	return sign(at, shapes.Filled(gold, shapes.Around(max(22, text.Width()+12), 22, 11)).Edged("#8a6410", 1.5), text)
}

func castle(at shapes.Point) shapes.Item {
	return sign(at, shapes.Filled(ink, shapes.Polygon{
		{X: -10, Y: 9}, {X: -10, Y: -9}, {X: -6, Y: -9}, {X: -6, Y: -4}, {X: -2, Y: -4}, {X: -2, Y: -9}, {X: 2, Y: -9}, {X: 2, Y: -4},
		{X: 6, Y: -4}, {X: 6, Y: -9}, {X: 10, Y: -9}, {X: 10, Y: 9}, {X: 3, Y: 9}, {X: 3, Y: 2}, {X: -3, Y: 2}, {X: -3, Y: 9},
	}))
}

func swords(at shapes.Point) shapes.Item {
	return sign(at, shapes.Stroked(ink, 2.5,
		shapes.Line{{X: -8, Y: -8}, {X: 8, Y: 8}}, shapes.Line{{X: 8, Y: -8}, {X: -8, Y: 8}},
		shapes.Line{{X: 2, Y: 8}, {X: 8, Y: 2}}, shapes.Line{{X: -2, Y: 8}, {X: -8, Y: 2}}))
}

// hatched is a sample of a land that is cut off.
func hatched(at shapes.Point) shapes.Item {
	return sign(at, shapes.Filled("#b9a981", shapes.Around(28, 28, 4)),
		shapes.Stroked(white, 4, shapes.Line{{X: -11, Y: 0}, {X: 8, Y: -11}}, shapes.Line{{X: -8, Y: 11}, {X: 11, Y: 0}}))
}

func star(at shapes.Point) shapes.Item {
	var points shapes.Polygon
	for i := range 10 {
		points = append(points, shapes.Point{Y: float64(-10 + i%2*6)}.Turned(float64(36*i)))
	}
	return sign(at, shapes.Filled(gold, points).Edged("#8a6410", 1.2))
}
