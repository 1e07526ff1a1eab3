package svg

import (
	"cmp"
	"math"
	"slices"
)

// tokenSizes are tried in turn until the pieces fit in their zones. Each is the square that a token has to
// itself, with its crown and marks. A thumb can still hit the smallest.
var tokenSizes = []float64{36, 32, 28}

// steps are the spots of a lattice about 0,0, nearest first. Rows are dearer than columns, so pieces form ranks.
var steps = func() (steps []point) {
	const reach = 13
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			steps = append(steps, point{float64(x), float64(y)})
		}
	}
	slices.SortStableFunc(steps, func(a, b point) int { return cmp.Compare(math.Hypot(a.x, 1.4*a.y), math.Hypot(b.x, 1.4*b.y)) })
	return steps
}()

// arrange finds each piece a spot of its own, with tokens as large as the zones allow.
// It also names the places that overflow even with the smallest.
func (l *layout) arrange(pieces []piece) (spots []point, size float64, crowded []string) {
	for _, size = range tokenSizes {
		spots, crowded = l.arrangeAt(pieces, size)
		if crowded == nil {
			break
		}
	}
	return spots, size, crowded
}

func (l *layout) arrangeAt(pieces []piece, size float64) (spots []point, crowded []string) {
	var taken []box
	for _, a := range l.areas {
		// A token's own margin may lie over a label.
		taken = append(taken, around(a.label.centre(), a.label.w-size/4, a.label.h-size/4))
	}
	spots, inTray := make([]point, len(pieces)), map[*area]int{}
	for i, p := range pieces {
		if slices.Contains(crowded, p.place) {
			continue
		}
		a := l.areaOf(p.place)
		if a != nil && a.tray {
			spots[i] = a.traySpot(inTray[a])
			inTray[a]++
			continue
		}
		var found bool
		if spots[i], found = l.mapSpot(p, a, size, taken); found {
			taken = append(taken, around(spots[i], size, size))
		} else {
			crowded = append(crowded, p.place)
		}
	}
	return spots, crowded
}

// traySpot is that of a tray's nth piece, from 0.
func (a *area) traySpot(n int) point {
	column, row := float64(n%inTrayRow), float64(n/inTrayRow)
	return point{(column + 0.5) * width / inTrayRow, a.boxes[0].y + trayHead + (row+0.5)*tokenSizes[0]}
}

// mapSpot finds a free spot for a piece in its area, which is nil for the open table.
func (l *layout) mapSpot(p piece, a *area, size float64, taken []box) (point, bool) {
	room := box{x: size / 2, y: size / 2, w: width - size, h: l.table.h - size}
	wish := l.wishFor(p, a, size)
	wish = point{max(room.x, min(wish.x, room.x+room.w)), max(room.y, min(wish.y, room.y+room.h))}
	nearest := func(allowed func(point) bool) (point, bool) {
		for _, step := range steps {
			spot := point{wish.x + step.x*size, wish.y + step.y*size}
			if room.holds(spot) && allowed(spot) && !slices.ContainsFunc(taken, around(spot, size, size).touches) {
				return spot, true
			}
		}
		return wish, false
	}
	spot, found := nearest(func(s point) bool { return p.at != nil && s == wish || l.wellWithin(a, s, size) })
	if found || a == nil || !a.boxes[0].round || a.boxes[0].w > 1.5*smallestCircle {
		return spot, found
	}
	// Pieces crowd round a small circle, as models do.
	return nearest(func(s point) bool { return math.Hypot(s.x-wish.x, s.y-wish.y) < 1.5*size })
}

// wishFor is where a piece would like to stand.
func (l *layout) wishFor(p piece, a *area, size float64) point {
	spot := l.table.centre()
	switch {
	case p.at != nil:
		spot = point{l.table.x + p.at.X*l.scale, p.at.Y * l.scale}
	case a != nil:
		spot = a.boxes[0].centre()
		if a.upright {
			spot.x = max(spot.x, a.label.x+a.label.w+size*3/8) // just clear of the label
		} else if a.boxes[0].holds(a.label.centre()) {
			spot.y += a.label.h / 2
		}
	case !p.token.Marker:
		// With no spot given, each army keeps to its own half of the open table.
		spot.y += l.table.h / 6 * float64(p.token.Seat%2*2-1)
	}
	return spot
}

// wellWithin reports whether a token at a spot would leave no doubt which area it is in.
func (l *layout) wellWithin(a *area, spot point, size float64) bool {
	reach := size * 0.2
	return !slices.ContainsFunc([]point{{-reach, 0}, {reach, 0}, {0, -reach}, {0, reach}}, func(way point) bool {
		return l.areaAt(point{spot.x + way.x, spot.y + way.y}) != a
	})
}
