package tabletop

import (
	"math"
	"slices"

	"skald/events"
	"skald/internal/render/shapes"
	"skald/internal/rules/scenario"
	"skald/internal/view"
)

const (
	// roomyArmies is how many pieces the table takes before their blocks get smaller.
	roomyArmies = 18
	mostShown   = 60 // of a unit's models; each stands for several in a larger one
)

// number is which of an army's pieces one is, from 0.
type number struct{ index, of int }

// block is a piece at its spot.
type block struct {
	view.Piece
	at     shapes.Point
	facing float64
	number number
	fell   int     // the models that it had left, if it was destroyed in this turn
	files  int     // the models in a rank
	base   float64 // the room for one of them
}

func (b block) inPlay() bool { return b.Status == events.Active }

// shown scales a number of its models to what there is room to show.
func (b block) shown(models int) int {
	if b.Size <= mostShown {
		return models
	}
	return (models*mostShown + b.Size - 1) / b.Size
}

// size measures the ranks that so many of its models fill.
func (b block) size(models int) (width, depth float64) {
	shown := max(1, b.shown(max(models, b.fell)))
	return float64(min(shown, b.files)) * b.base, float64((shown+b.files-1)/b.files) * b.base
}

// reach measures from the block's centre to its edge, on the way to a point.
func (b block) reach(towards shapes.Point) float64 {
	width, depth := b.size(b.Models)
	way := shapes.Point{X: towards.X - b.at.X, Y: towards.Y - b.at.Y}.Turned(-b.facing)
	if b.Size == 1 || way == (shapes.Point{}) {
		return width / 2
	}
	return way.Distance(shapes.Point{}) / max(math.Abs(way.X)/(width/2), math.Abs(way.Y)/(depth/2))
}

// extent is the upright box that so many of its models need.
func (b block) extent(models int) shapes.Rect {
	width, depth := b.size(models)
	if b.Size > 1 {
		sin, cos := math.Sincos(b.facing * math.Pi / 180)
		width, depth = math.Abs(width*cos)+math.Abs(depth*sin), math.Abs(width*sin)+math.Abs(depth*cos)
	}
	return shapes.Rect{X: b.at.X - width/2, Y: b.at.Y - depth/2, Width: width, Height: depth}
}

func overlap(a, b shapes.Rect) float64 {
	return max(0, min(a.X+a.Width, b.X+b.Width)-max(a.X, b.X)) * max(0, min(a.Y+a.Height, b.Y+b.Height)-max(a.Y, b.Y))
}

// arrange gives every piece a spot in its army's line, whether or not it still stands there, and then moves
// those that have left it. So drawing or moving one unit does not shift those that stay behind.
func (t *table) arrange() {
	zoom := max(0.3, min(1, math.Sqrt(roomyArmies/float64(max(1, len(t.Pieces))))))
	armies := map[int]int{}
	for _, piece := range t.Pieces {
		armies[piece.Seat]++
	}
	var line, taken []shapes.Rect
	var moved []block
	counted := map[int]int{}
	for _, piece := range t.Pieces {
		b := newBlock(piece, zoom)
		b.facing, b.number = t.homeFacing(piece.Seat), number{counted[piece.Seat], armies[piece.Seat]}
		counted[piece.Seat]++
		if piece.Seat >= 0 {
			b.at = t.freeSpot(b, slot(t.home(piece.Seat), b.number), line)
			line = append(line, b.extent(b.Size))
		}
		switch {
		case piece.Held:
		case piece.At == nil && (piece.Seat < 0 || piece.Place != t.homeName(piece.Seat)):
			moved = append(moved, b)
		case piece.At == nil:
			taken = append(taken, b.extent(b.Size))
			fallthrough
		default:
			t.add(b)
		}
	}
	slices.SortStableFunc(moved, func(a, b block) int { return a.Moved - b.Moved })
	for _, b := range moved {
		if zone, onMap := t.zoneOf(b.Piece); onMap {
			wish := centre(zone)
			if b.Place == scenario.Table {
				wish = slot(zone, b.number)
			}
			b.at = t.freeSpot(b, wish, taken)
			taken = append(taken, b.extent(b.Size))
			t.add(b)
		}
	}
}

// add lets what has been drawn overrule a block's spot.
func (t *table) add(b block) {
	if b.At != nil {
		b.at = t.spot(*b.At)
	}
	if b.Facing != nil {
		b.facing = float64(*b.Facing)
	}
	t.blocks = append(t.blocks, b)
}

// homeName names the deployment of a seat. Markers have none.
func (t *table) homeName(seat int) string {
	if seat < 0 {
		return ""
	}
	return t.Game.Players[seat].Name + ":" + scenario.Deployment
}

func (t *table) home(seat int) shapes.Rect {
	zone, _ := t.zoneOf(view.Piece{Seat: seat, Place: t.homeName(seat)})
	return zone
}

func newBlock(piece view.Piece, zoom float64) block {
	b := block{Piece: piece, files: piece.Size}
	// The fewer its models, the larger they tend to be.
	switch shown := b.shown(piece.Size); {
	case piece.Seat < 0:
		b.base = 22
	case shown == 1:
		b.base = 28
	case shown <= 3:
		b.base = 21
	case shown <= 5:
		b.base = 16
	case shown <= 9:
		b.files, b.base = (shown+1)/2, 18
	default:
		b.files, b.base = max(5, int(math.Sqrt(float64(shown)*1.4))), 12.5
	}
	b.base *= zoom
	return b
}

// zoneOf finds the largest part of a piece's zone. A reserve has none.
func (t *table) zoneOf(piece view.Piece) (box shapes.Rect, onMap bool) {
	for _, zone := range t.Game.Map.Zones {
		for _, shape := range zone.Shapes {
			if part := t.box(shape); zone.Place == piece.Place && part.Width*part.Height >= box.Width*box.Height {
				box, onMap = part, true
			}
		}
	}
	if onMap || piece.Place != scenario.Table && piece.Place != t.homeName(piece.Seat) {
		return box, onMap
	}
	box = shapes.Rect{Y: t.height * 3 / 8, Width: t.width, Height: t.height / 4}
	if piece.Seat >= 0 {
		box.Y += t.height / 6 * float64(piece.Seat%2*2-1)
	}
	return box, true
}

// homeFacing turns an army from its deployment towards the middle.
func (t *table) homeFacing(seat int) float64 {
	if seat < 0 {
		return 0
	}
	home := t.home(seat)
	x, y := 0.5-centre(home).X/t.width, 0.5-centre(home).Y/t.height
	return math.Mod(360+90*math.Round(math.Atan2(x, -y)/(math.Pi/2)), 360)
}

// slot spreads pieces evenly over a zone.
func slot(zone shapes.Rect, n number) shapes.Point {
	i, of := n.index, n.of
	columns := max(1, min(of, int(math.Ceil(math.Sqrt(float64(of)*zone.Width/max(zone.Height, 1))))))
	rows := (of + columns - 1) / columns
	inRow := min(columns, of-i/columns*columns)
	return shapes.Point{
		X: zone.X + zone.Width*(float64(i%columns)+0.5)/float64(inRow),
		Y: zone.Y + zone.Height*(float64(i/columns)+0.5)/float64(rows),
	}
}

// freeSpot spirals out from a wish until the block touches no other. On a full table it gives up.
func (t *table) freeSpot(b block, wish shapes.Point, taken []shapes.Rect) shapes.Point {
	const goldenAngle, tries, gap = 137.5, 80, 7
	size := b.extent(b.Size)
	onTable := func(p shapes.Point) shapes.Point {
		x, y := size.Width/2+2, size.Height/2+2
		return shapes.Point{X: max(x, min(p.X, t.width-x)), Y: max(y, min(p.Y, t.height-y))}
	}
	for try := range tries {
		at := onTable(wish.Plus(shapes.Point{X: b.base * math.Sqrt(float64(try))}.Turned(goldenAngle * float64(try))))
		room := shapes.Rect{X: at.X - size.Width/2 - gap, Y: at.Y - size.Height/2 - gap, Width: size.Width + 2*gap, Height: size.Height + 2*gap}
		if !slices.ContainsFunc(taken, func(other shapes.Rect) bool { return overlap(room, other) > 0 }) {
			return at
		}
	}
	return onTable(wish)
}
