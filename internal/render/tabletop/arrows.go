package tabletop

import (
	"cmp"
	"math"
	"slices"

	"skald/internal/render/shapes"
	"skald/internal/view"
)

// inContact is the gap within which two blocks leave no room for an arrow.
const inContact = 20

// between gives the way from one block's edge to the other's, and whether it is too short to draw.
func between(from, to block) (start, end shapes.Point, touching bool) {
	length := max(from.at.Distance(to.at), 1)
	out, in := from.reach(to.at)+4, to.reach(from.at)+4
	return from.at.Towards(to.at, out/length), to.at.Towards(from.at, in/length), length-out-in < inContact
}

// trail shows where a block came from. If it has charged home, the trail is its arrow.
func (t *table) trail(was, now block) []shapes.Item {
	length := was.at.Distance(now.at)
	gap := now.reach(was.at) + 5
	madeRoom := now.At == nil && now.Place == was.Place
	if madeRoom || length-gap < inContact/2 {
		return nil
	}
	end := now.at.Towards(was.at, gap/length)
	chargedHome := slices.ContainsFunc(t.Arrows, func(arrow view.Arrow) bool {
		if to := t.find(arrow.To); arrow.From == now.ID && arrow.Kind == "charge" && to != nil {
			_, _, touching := between(now, *to)
			return touching
		}
		return false
	})
	if chargedHome {
		return []shapes.Item{thrust(was.at, end)}
	}
	colour := colourOf(now.Seat)
	if now.Seat < 0 {
		colour = ink
	}
	return []shapes.Item{
		shapes.Stroked(colour+"90", 2.2, shapes.Line{was.at, end}).Dashed(6),
		shapes.Filled(colour+"90", shapes.Circle{At: was.at, Radius: 3.5}),
	}
}

func (t *table) arrows(blocks []block) (items []shapes.Item) {
	painted := table{blocks: blocks}
	for _, arrow := range t.Arrows {
		from, to := painted.find(arrow.From), painted.find(arrow.To)
		if from == nil || to == nil {
			continue
		}
		switch start, end, touching := between(*from, *to); {
		case touching:
			items = append(items, clash(start.Towards(end, 0.5)))
		case arrow.Kind == "charge":
			items = append(items, thrust(start, end))
		default:
			items = append(items, volley(start, end)...)
		}
	}
	return items
}

func heading(from, to shapes.Point) float64 {
	return math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi
}

// thrust is a broad arrow that widens towards its head.
func thrust(from, to shapes.Point) shapes.Item {
	length := from.Distance(to)
	neck := length - min(20, length*0.6)
	arrow := shapes.Polygon{{Y: -1.5}, {X: neck, Y: -6}, {X: neck - 2, Y: -13}, {X: length}, {X: neck - 2, Y: 13}, {X: neck, Y: 6}, {Y: 1.5}}
	return shapes.Group{At: from, Turn: heading(from, to), Items: []shapes.Item{shapes.Filled(blood+"e0", arrow).Edged(paper, 1.2)}}
}

// volley is a thin arrow that flies in an arc.
func volley(from, to shapes.Point) []shapes.Item {
	top := from.Towards(to, 0.5).Plus(shapes.Point{Y: -from.Distance(to) / 7}.Turned(heading(from, to)))
	flight := shapes.Curve{From: from, Towards: top, To: to}
	head := shapes.Filled(ink, shapes.Polygon{{X: 3}, {X: -11, Y: -5.5}, {X: -8}, {X: -11, Y: 5.5}}).Edged(paper, 1)
	return []shapes.Item{
		shapes.Stroked(paper+"90", 4.5, flight), shapes.Stroked(ink, 2, flight).Dashed(5),
		shapes.Group{At: to, Turn: heading(top, to), Items: []shapes.Item{head}},
	}
}

func clash(at shapes.Point) shapes.Item {
	star := make(shapes.Polygon, 16)
	for i := range star {
		star[i] = at.Plus(shapes.Point{X: []float64{11, 4.5}[i%2]}.Turned(360 * float64(i) / float64(len(star))))
	}
	return shapes.Filled("#ffd65c", star).Edged(blood, 1.6)
}

// heads lists where arrows may end, so that no name hides them.
func (t *table) heads(then *table) (spots []shapes.Rect) {
	const reach = 14
	for _, arrow := range t.Arrows {
		from, to, was := t.find(arrow.From), t.find(arrow.To), then.find(arrow.From)
		if from == nil || to == nil {
			continue
		}
		_, head, touching := between(*from, *to)
		if length := from.at.Distance(cmp.Or(was, from).at); touching && length > 0 {
			head = from.at.Towards(was.at, (from.reach(was.at)+reach)/length)
		}
		spots = append(spots, shapes.Rect{X: head.X - reach, Y: head.Y - reach, Width: 2 * reach, Height: 2 * reach})
	}
	return spots
}
