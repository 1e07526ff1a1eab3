package tabletop

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/render/shapes"
)

// play paints the pieces, a share of the way from an earlier table. Losses and arrows come once they have arrived.
func (t *table) play(then *table, share float64) []shapes.Item {
	var blocks []block
	var trails, pieces, tags []shapes.Item
	for _, b := range t.blocks {
		was := then.find(b.ID)
		switch {
		case !b.inPlay() && (was == nil || !was.inPlay()):
			continue
		case was == nil:
		case share < 1:
			b = was.towards(b, share)
		default:
			if !b.inPlay() && b.Models == 0 {
				b.fell = was.Models
			} else if was.Models > b.Models {
				tags = append(tags, b.losses(was.Models-b.Models))
			}
			trails = append(trails, t.trail(*was, b)...)
		}
		blocks = append(blocks, b)
	}
	// The fallen lie under the living, and a hero stands on top of the unit that they lead.
	slices.SortStableFunc(blocks, func(a, b block) int { return a.layer() - b.layer() })
	for _, b := range blocks {
		pieces = append(pieces, b.paint())
	}
	var arrows []shapes.Item
	if share == 1 {
		arrows = t.arrows(blocks)
	}
	return []shapes.Item{
		shapes.Group{Class: "trails", Items: trails},
		shapes.Group{Class: "pieces", Items: pieces},
		shapes.Group{Class: "arrows", Items: arrows},
		shapes.Group{Class: "names", Items: t.names(blocks, t.heads(then), share)},
		shapes.Group{Class: "losses", Items: tags},
	}
}

func (b block) layer() int {
	switch {
	case !b.inPlay():
		return 0
	case b.Size > 1:
		return 1
	}
	return 2
}

// towards gives the block as it was, part of the way to where it is next, turning the shorter way.
func (b block) towards(next block, share float64) block {
	b.at, b.facing = b.at.Towards(next.at, share), b.facing+math.Remainder(next.facing-b.facing, 360)*share
	return b
}

func (b block) paint() shapes.Item {
	width, depth := b.size(b.Models)
	group := shapes.Group{At: b.at, Turn: b.facing, Class: "piece", Title: b.says(), Data: map[string]string{
		"key": b.ID, "name": b.Name, "models": strconv.Itoa(b.Models), "size": strconv.Itoa(b.Size), "since": b.Since,
		"reach": strconv.Itoa(int(depth / 2)),
	}}
	switch {
	case b.Seat < 0:
		group.Items = []shapes.Item{diamond(shapes.Point{}, b.base/2)}
	case b.Size == 1:
		group.Items = b.single()
	default:
		group.Items = b.ranks()
	}
	if b.Holds {
		group.Items = append(group.Items, diamond(shapes.Point{X: width / 2, Y: depth / 2}, 7))
	}
	if !b.inPlay() {
		group.Items = []shapes.Item{shapes.Group{Fade: 0.6, Items: group.Items}}
	}
	if r := 9.0; b.Status == events.Destroyed {
		cross := []shapes.Outline{shapes.Line{{X: -r, Y: -r}, {X: r, Y: r}}, shapes.Line{{X: r, Y: -r}, {X: -r, Y: r}}}
		group.Items = append(group.Items, shapes.Stroked(paper, 6.5, cross...), shapes.Stroked(blood, 3.5, cross...))
	}
	return group
}

func (b block) says() string {
	switch {
	case !b.inPlay():
		return fmt.Sprintf("%s, %s", b.Name, b.Status)
	case b.Size > 1:
		return fmt.Sprintf("%s, %d of %d", b.Name, b.Models, b.Size)
	}
	return b.Name
}

func diamond(at shapes.Point, r float64) shapes.Item {
	corners := shapes.Polygon{{X: at.X, Y: at.Y - r}, {X: at.X + r, Y: at.Y}, {X: at.X, Y: at.Y + r}, {X: at.X - r, Y: at.Y}}
	return shapes.Filled(gold, corners).Edged(ink, 1.2)
}

// front is the point by which a block shows its facing.
func (b block) front(depth float64) shapes.Item {
	r := min(6, b.base/2)
	return shapes.Filled(colourOf(b.Seat), shapes.Polygon{{X: -r, Y: 1 - depth/2}, {Y: -r - depth/2}, {X: r, Y: 1 - depth/2}}).Edged(paper, 1.2)
}

func (b block) ranks() []shapes.Item {
	width, depth := b.size(b.Models)
	models, shown := shapes.Filled(paper+"d8"), b.shown(max(b.Models, b.fell))
	for i := range shown {
		inRank := min(b.files, shown-i/b.files*b.files)
		at := shapes.Point{X: (float64(i%b.files) + 0.5 - float64(inRank)/2) * b.base, Y: (float64(i/b.files)+0.5)*b.base - depth/2}
		models.Outlines = append(models.Outlines, b.model(at, b.base*0.25))
	}
	shadow := shapes.Group{At: shapes.Point{X: 2, Y: 3}.Turned(-b.facing)}
	shadow.Items = []shapes.Item{shapes.Filled(shade, shapes.Around(width+2, depth+2, 4))}
	body := shapes.Filled(colourOf(b.Seat), shapes.Around(width, depth, 3)).Edged(paper, 1.4)
	if b.Leader {
		body = body.Edged(gold, 2.4)
	}
	return []shapes.Item{shadow, b.front(depth), body, models}
}

// model tells neighbouring players apart by shape as well as by colour.
func (b block) model(at shapes.Point, r float64) shapes.Outline {
	if b.Seat%2 == 0 {
		return shapes.Rect{X: at.X - r*0.9, Y: at.Y - r*0.9, Width: 1.8 * r, Height: 1.8 * r}
	}
	return shapes.Circle{At: at, Radius: r}
}

// single paints one model, whose core shrinks with its wounds.
func (b block) single() []shapes.Item {
	r := b.base / 2
	core := shapes.Filled(paper+"d8", b.model(shapes.Point{}, r*0.4))
	if b.Leader {
		u := r / 8
		core = shapes.Filled("#ffd65c", shapes.Polygon{
			{X: -4 * u, Y: 3 * u}, {X: -5 * u, Y: -3 * u}, {X: -2 * u, Y: -u / 2}, {Y: -4.5 * u},
			{X: 2 * u, Y: -u / 2}, {X: 5 * u, Y: -3 * u}, {X: 4 * u, Y: 3 * u},
		})
	}
	upright := shapes.Group{Turn: -b.facing, Items: []shapes.Item{core}}
	if b.Health < 1 && b.inPlay() {
		bar := func(share float64) shapes.Line {
			return shapes.Line{{X: -r * 0.7, Y: r * 0.8}, {X: r * (1.4*share - 0.7), Y: r * 0.8}}
		}
		upright.Items = append(upright.Items, shapes.Stroked(ink, 5, bar(1)), shapes.Stroked(paper, 2.6, bar(b.Health)))
	}
	return []shapes.Item{
		shapes.Filled(shade, shapes.Circle{At: shapes.Point{X: 2, Y: 3}.Turned(-b.facing), Radius: r + 1}),
		b.front(b.base), shapes.Filled(colourOf(b.Seat), shapes.Circle{Radius: r}).Edged(paper, 1.4), upright,
	}
}

func (b block) losses(count int) shapes.Item {
	box := b.extent(b.Models)
	text := shapes.Text{Text: "−" + strconv.Itoa(count), At: shapes.Point{Y: 4.5}, Size: 13, Bold: true, Fill: paper}
	corner := b.at.Towards(shapes.Point{X: box.X + box.Width, Y: box.Y}, 0.85)
	return shapes.Group{At: corner, Items: []shapes.Item{shapes.Filled(blood, shapes.Around(breadth(text)+2, 18, 9)).Edged(paper, 1.2), text}}
}
