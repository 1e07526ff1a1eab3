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

// block is a piece at its spot.
type block struct {
	view.Piece
	at     shapes.Point
	facing float64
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

// arrange gives each piece a spot in its zone, and then moves those that have one of
// their own. So drawing one unit never shifts another.
func (t *table) arrange() {
	zoom := min(1, math.Sqrt(roomyArmies/float64(max(1, len(t.Pieces)))))
	fellows := map[company][]string{}
	for _, piece := range t.Pieces {
		fellows[companyOf(piece)] = append(fellows[companyOf(piece)], piece.ID)
	}
	var taken []shapes.Rect
	for _, piece := range t.Pieces {
		zone, onMap := t.zoneOf(piece)
		if piece.Held || !onMap && piece.At == nil {
			continue
		}
		b := newBlock(piece, max(zoom, 0.3))
		b.facing = t.homeFacing(piece.Seat)
		ids := fellows[companyOf(piece)]
		b.at = t.freeSpot(b, slot(zone, slices.Index(ids, piece.ID), len(ids)), taken)
		if b.inPlay() {
			taken = append(taken, b.extent(b.Size))
		}
		if piece.At != nil {
			b.at = t.spot(*piece.At)
		}
		if piece.Facing != nil {
			b.facing = float64(*piece.Facing)
		}
		t.blocks = append(t.blocks, b)
	}
}

// company is those pieces that share a zone. On the open table each army keeps to itself.
type company struct {
	place string
	seat  int
}

func companyOf(piece view.Piece) company {
	if piece.Place == scenario.Table {
		return company{piece.Place, piece.Seat}
	}
	return company{place: piece.Place}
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
	if _, name := events.Ref(piece.Place).Split(); onMap || name != scenario.Table && name != scenario.Deployment {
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
	home, _ := t.zoneOf(view.Piece{Seat: seat, Place: t.Game.Players[seat].Name + ":" + scenario.Deployment})
	x, y := 0.5-centre(home).X/t.width, 0.5-centre(home).Y/t.height
	return math.Mod(360+90*math.Round(math.Atan2(x, -y)/(math.Pi/2)), 360)
}

// slot spreads pieces evenly over a zone.
func slot(zone shapes.Rect, i, of int) shapes.Point {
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
