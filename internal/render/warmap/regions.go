package warmap

import (
	"math"
	"slices"

	"skald/internal/render/shapes"
	"skald/internal/view"
)

// placeRegions goes by the file if that places them all, and otherwise by their borders. No two overlap.
func placeRegions(lands []view.Land) (at []shapes.Point) {
	if slices.ContainsFunc(lands, func(land view.Land) bool { return land.At == nil }) {
		at = byBorders(lands)
	} else {
		scale := regionsApart * math.Sqrt(float64(len(lands))) / 100
		for _, land := range lands {
			at = append(at, shapes.Point{X: float64(land.At[0]) * scale, Y: float64(land.At[1]) * scale})
		}
	}
	for range 60 {
		for i := range at {
			for j := range i {
				if at[i].Distance(at[j]) < regionsApart {
					setApart(&at[i], &at[j], regionsApart, 1)
				}
			}
		}
	}
	return at
}

// byBorders pulls every two regions towards the distance of the shortest road between them, ever more gently.
func byBorders(lands []view.Land) []shapes.Point {
	at, roads, index := make([]shapes.Point, len(lands)), make([][]int, len(lands)), indexOf(lands)
	for i := range lands {
		at[i] = shapes.Point{X: regionsApart * math.Sqrt(float64(i))}.Turned(137.5 * float64(i))
		roads[i] = stepsFrom(i, lands, index)
	}
	for pull := 30.0; pull > 0.05; pull *= 0.9 {
		for i := range at {
			for j, steps := range roads[i][:i] {
				setApart(&at[i], &at[j], 1.1*regionsApart*float64(steps), min(1, pull/float64(steps*steps)))
			}
		}
	}
	return at
}

// stepsFrom counts the borders to each land. A checked map has a way to them all.
func stepsFrom(start int, lands []view.Land, index map[string]int) []int {
	steps := make([]int, len(lands))
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, id := range lands[queue[0]].Neighbours {
			if next := index[id]; next != start && steps[next] == 0 {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// setApart moves two points a share of the way to being some distance apart.
func setApart(a, b *shapes.Point, distance, share float64) {
	if a.Distance(*b) < 1 {
		a.X, a.Y = a.X+2, a.Y+1
	}
	move := share * (1 - distance/a.Distance(*b)) / 2
	*a, *b = a.Towards(*b, move), b.Towards(*a, move)
}
