package warmap

import (
	"math"
	"slices"

	"skald/internal/plan"
	"skald/internal/render/shapes"
	"skald/internal/view"
)

const (
	radius     = 60.0 // of a hex, to its corners
	margin     = 22.0
	leastWidth = 560.0
	// regionsApart leaves room between two regions for their road to show.
	regionsApart = 146.0
)

type form int

const (
	cards form = iota
	regions
	hexes
)

// sheet says where each land is drawn.
type sheet struct {
	form          form
	at            []shapes.Point // in the order of the lands
	width, height float64
}

func layOut(w *view.War) sheet {
	var s sheet
	switch {
	case w.Hexes:
		s.form = hexes
		for _, land := range w.Lands {
			s.at = append(s.at, shapes.Point{X: float64(land.At[0]) * radius * math.Sqrt(3) / 2, Y: float64(land.At[1]) * radius * 1.5})
		}
	case slices.ContainsFunc(w.Lands, func(land view.Land) bool { return len(land.Neighbours) > 0 }):
		s.form, s.at = regions, placeRegions(w.Lands)
	default:
		across := max(4, int(math.Sqrt(float64(len(w.Lands)))))
		for i := range w.Lands {
			s.at = append(s.at, shapes.Point{X: float64(i%across) * 2.2 * radius, Y: float64(i/across) * 2.2 * radius})
		}
	}

	first, last := s.at[0], s.at[0]
	for _, p := range s.at {
		first = shapes.Point{X: min(first.X, p.X), Y: min(first.Y, p.Y)}
		last = shapes.Point{X: max(last.X, p.X), Y: max(last.Y, p.Y)}
	}
	s.width, s.height = max(leastWidth, last.X-first.X+2*(radius+margin)), last.Y-first.Y+2*(radius+margin)
	for i := range s.at {
		s.at[i] = s.at[i].Plus(shapes.Point{X: (s.width - first.X - last.X) / 2, Y: radius + margin - first.Y})
	}
	return s
}

// corner is the one of a hex at which a side begins.
func corner(side int) shapes.Point { return shapes.Point{X: radius}.Turned(float64(60*side - 30)) }

// outline is a land's, about 0,0.
func (s sheet) outline(i int) shapes.Outline { return s.outlineAt(i, shapes.Point{}) }

func (s sheet) outlineAt(i int, at shapes.Point) shapes.Outline {
	var points []shapes.Point
	switch s.form {
	case hexes:
		for side := range plan.HexSides {
			points = append(points, at.Plus(corner(side)))
		}
		return shapes.Polygon(points)
	case regions:
		for k := range 9 { // each a little unlike the others
			points = append(points, at.Plus(shapes.Point{X: radius + 7 + 6*math.Sin(float64(7*i+4*k*k))}.Turned(float64(40*k))))
		}
		return shapes.Blob(points)
	}
	return shapes.Rect{X: at.X - radius, Y: at.Y - radius, Width: 2 * radius, Height: 2 * radius, Round: 14}
}

// backdrop is the coast, and the roads between lands that do not touch.
func (s sheet) backdrop(w *view.War) []shapes.Item {
	var coasts, roads []shapes.Outline
	index := indexOf(w.Lands)
	for i, land := range w.Lands {
		coasts = append(coasts, s.outlineAt(i, s.at[i]))
		for _, id := range land.Neighbours {
			if j := index[id]; j > i && s.at[i].Distance(s.at[j]) > 2*radius {
				roads = append(roads, shapes.Line{s.at[i], s.at[j]})
			}
		}
	}
	return []shapes.Item{
		shapes.Group{Class: "shallows", Items: []shapes.Item{shapes.Stroked(shallows, 26, coasts...)}},
		shapes.Stroked(shore, 13, roads...), shapes.Stroked(parchment, 7, roads...), shapes.Stroked(shore, 6, coasts...),
	}
}

// frontiers line each realm of hexes on the inside, so that two which meet both show.
func (s sheet) frontiers(w *view.War, owners map[string]arms) (lines []shapes.Item) {
	if s.form != hexes {
		return nil
	}
	held := map[plan.Hex]string{}
	for _, land := range w.Lands {
		if land.Owner != nil {
			held[hexOf(land)] = *land.Owner
		}
	}
	for i, land := range w.Lands {
		if land.Owner == nil {
			continue
		}
		foreign := func(side int) bool { return held[hexOf(land).Plus(plan.HexSides[side%6])] != *land.Owner }
		// A line turns the corner, or else runs on to meet that of the next hex.
		end := func(at, next, away int) shapes.Point {
			if foreign(next) {
				return s.at[i].Plus(corner(at).Towards(shapes.Point{}, 0.06))
			}
			return s.at[i].Plus(corner(at).Towards(corner(away), 0.06))
		}
		for side := range plan.HexSides {
			if foreign(side) {
				lines = append(lines, shapes.Stroked(owners[*land.Owner].dark, 6, shapes.Line{end(side, side+5, side+5), end(side+1, side+1, side+2)}))
			}
		}
	}
	return lines
}

func hexOf(land view.Land) plan.Hex { return plan.Hex{Across: land.At[0], Down: land.At[1]} }

func indexOf(lands []view.Land) map[string]int {
	index := map[string]int{}
	for i, land := range lands {
		index[land.ID] = i
	}
	return index
}
