package tabletop

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"skald/internal/render/shapes"
	"skald/internal/view"
)

// plot is the ground that one piece of terrain covers, about 0,0, and lying on its long side.
type plot struct {
	width, depth float64
	random       *rand.Rand
}

// landscapes has, for each kind of terrain, how high it lies among the others, and its usual size.
var landscapes = map[string]struct {
	layer        int
	width, depth float64
	paint        func(plot) []shapes.Item
}{
	"field":    {0, 100, 70, plot.field},
	"hill":     {1, 130, 85, plot.hill},
	"marsh":    {2, 100, 70, plot.marsh},
	"water":    {3, 120, 70, plot.water},
	"road":     {4, 300, 22, plot.road},
	"rocks":    {5, 60, 45, plot.rocks},
	"wood":     {6, 110, 80, plot.wood},
	"hedge":    {7, 90, 12, plot.hedge},
	"wall":     {7, 90, 8, plot.wall},
	"ruin":     {8, 70, 50, plot.ruin},
	"building": {9, 60, 40, plot.building},
}

// scatter gives the same chances for the same name, so that no tree moves between two turns.
func scatter(name string) *rand.Rand {
	seed := fnv.New64a()
	seed.Write([]byte(name))
	return rand.New(rand.NewPCG(seed.Sum64(), 0))
}

func (t *table) terrain(piece view.Terrain) shapes.Item {
	p := plot{piece.Width * t.scale, piece.Depth * t.scale, scatter(piece.ID)}
	var lying shapes.Group
	if p.depth > p.width {
		p.width, p.depth, lying.Turn = p.depth, p.width, 90
	}
	if landscape, known := landscapes[piece.Kind]; known {
		lying.Items = landscape.paint(p)
	}
	number := func(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }
	return shapes.Group{
		At: t.spot(piece.At), Turn: float64(piece.Facing), Items: []shapes.Item{lying}, Class: "terrain", Title: cmp.Or(piece.Name, piece.Kind),
		Data: map[string]string{
			"key": piece.ID, "kind": piece.Kind, "name": piece.Name, "since": piece.Since,
			"width": number(piece.Width), "depth": number(piece.Depth),
		},
	}
}

// blob fills the plot with an uneven oval, which is the squarer the longer the plot is.
func (p plot) blob() shapes.Blob {
	blob, power := make(shapes.Blob, 14), max(0.35, math.Sqrt(p.depth/p.width)*0.9)
	bulge := func(f float64) float64 { return math.Copysign(math.Pow(math.Abs(f), power), f) }
	for i := range blob {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(blob)))
		blob[i] = shapes.Point{X: bulge(cos) * (p.width/2 + p.about(p.depth/16)), Y: bulge(sin) * (p.depth/2 + p.about(p.depth/12))}
	}
	return blob
}

func (p plot) about(most float64) float64 { return (2*p.random.Float64() - 1) * most }

func shrunk(blob shapes.Blob, by float64) shapes.Blob {
	smaller := slices.Clone(blob)
	for i, point := range smaller {
		smaller[i] = shapes.Point{X: point.X * by, Y: point.Y * by}
	}
	return smaller
}

// spots strews the plot's oval with points about a gap apart, or further if they would be very many.
func (p plot) spots(gap float64) (spots []shapes.Point) {
	gap = max(gap, math.Sqrt(p.width*p.depth/70), p.width/40)
	columns, rows := max(1, math.Round(p.width/gap)), max(1, math.Round(p.depth/gap))
	for row := range int(rows) {
		for column := range int(columns) {
			x, y := (float64(column)+0.25+float64(row%2)/2)/columns-0.5, (float64(row)+0.5)/rows-0.5
			if math.Hypot(x, y) < 0.46 || rows == 1 {
				spots = append(spots, shapes.Point{X: x*p.width + p.about(gap/5), Y: y*p.depth + p.about(min(gap, p.depth)/5)})
			}
		}
	}
	return spots
}

func (p plot) crowns(spots []shapes.Point, radius float64) []shapes.Item {
	shadows, leaves, lights := shapes.Filled(shade), shapes.Filled("#55803f").Edged("#3c6130", 1), shapes.Filled("#7fa457")
	for _, at := range spots {
		r := radius + p.about(radius/4)
		shadows.Outlines = append(shadows.Outlines, shapes.Circle{At: at.Plus(shapes.Point{X: 2, Y: 3}), Radius: r})
		leaves.Outlines = append(leaves.Outlines, shapes.Circle{At: at, Radius: r})
		lights.Outlines = append(lights.Outlines, shapes.Circle{At: at.Plus(shapes.Point{X: -r / 4, Y: -r / 4}), Radius: r / 2})
	}
	return []shapes.Item{shadows, leaves, lights}
}

func (p plot) wood() []shapes.Item {
	return append([]shapes.Item{shapes.Filled("#93ad6c", p.blob())}, p.crowns(p.spots(21), min(10, p.depth/2))...)
}

func (p plot) hedge() []shapes.Item {
	line := plot{p.width, 1, p.random}
	return p.crowns(line.spots(max(7, p.depth*0.7)), max(4, p.depth/2))
}

func (p plot) hill() []shapes.Item {
	blob := p.blob()
	return []shapes.Item{
		shapes.Filled("#c4bd82", blob).Edged("#9a9158", 1.2),
		shapes.Filled("#d3c893", shrunk(blob, 0.72)).Edged("#a59a62", 1),
		shapes.Filled("#e2d7a8", shrunk(blob, 0.42)).Edged("#b0a46d", 1),
	}
}

func (p plot) water() []shapes.Item {
	waves := shapes.Stroked("#e4f1f4c0", 1.3)
	for _, at := range (plot{p.width * 0.85, p.depth * 0.7, p.random}).spots(30) {
		waves.Outlines = append(waves.Outlines, shapes.Curve{
			From: at.Plus(shapes.Point{X: -6}), Towards: at.Plus(shapes.Point{Y: 4}), To: at.Plus(shapes.Point{X: 6}),
		})
	}
	blob := p.blob()
	return []shapes.Item{shapes.Stroked("#ded6a6", 7, blob), shapes.Filled("#86b7c9", blob).Edged("#6199b0", 1.2), waves}
}

func (p plot) marsh() []shapes.Item {
	pools, reeds := shapes.Stroked("#86b7c9", 4), shapes.Stroked("#4f6b3a", 1.2)
	for _, at := range p.spots(20) {
		pools.Outlines = append(pools.Outlines, shapes.Line{at.Plus(shapes.Point{X: -5, Y: 2}), at.Plus(shapes.Point{X: 5, Y: 2})})
		for _, lean := range []float64{-3, 0, 3} {
			reeds.Outlines = append(reeds.Outlines, shapes.Line{at, at.Plus(shapes.Point{X: lean, Y: -7})})
		}
	}
	return []shapes.Item{shapes.Filled("#a3b88c", p.blob()), pools, reeds}
}

func (p plot) rocks() []shapes.Item {
	stones := shapes.Filled("#aaa79b").Edged("#6e6b61", 1)
	for _, at := range p.spots(16) {
		var stone shapes.Polygon
		for side := range 5 {
			stone = append(stone, at.Plus(shapes.Point{X: 6 + p.about(2.5)}.Turned(72*float64(side)+p.about(20))))
		}
		stones.Outlines = append(stones.Outlines, stone)
	}
	return []shapes.Item{shapes.Filled("#bfbe9e", p.blob()), stones}
}

// across gives lines over the plot's short way, about a gap apart.
func (p plot) across(gap, inset float64) (lines []shapes.Outline) {
	count := max(1, math.Round(p.width/gap))
	for i := 1.0; i < count; i++ {
		x := p.width * (i/count - 0.5)
		lines = append(lines, shapes.Line{{X: x, Y: inset - p.depth/2}, {X: x, Y: p.depth/2 - inset}})
	}
	return lines
}

func (p plot) field() []shapes.Item {
	return []shapes.Item{
		shapes.Filled("#dfcf86", shapes.Around(p.width, p.depth, 4)).Edged("#b3a05a", 1),
		shapes.Stroked("#bfab60", 1.6, p.across(7, 4)...),
	}
}

func (p plot) road() []shapes.Item {
	ruts := shapes.Stroked("#b9a679", 1).Dashed(11)
	for _, y := range []float64{-p.depth / 5, p.depth / 5} {
		ruts.Outlines = append(ruts.Outlines, shapes.Line{{X: 4 - p.width/2, Y: y}, {X: p.width/2 - 4, Y: y}})
	}
	return []shapes.Item{shapes.Filled("#dfd0a6", shapes.Around(p.width, p.depth, p.depth/2)), ruts}
}

func (p plot) wall() []shapes.Item {
	p.depth = max(p.depth, 5)
	return []shapes.Item{
		p.shadow(), shapes.Filled("#b5b1a4", shapes.Around(p.width, p.depth, 2)).Edged("#67645b", 1.2),
		shapes.Stroked("#67645b", 0.8, p.across(10, 0)...),
	}
}

func (p plot) shadow() shapes.Item {
	return shapes.Filled(shade, shapes.Rect{X: 3 - p.width/2, Y: 3 - p.depth/2, Width: p.width, Height: p.depth, Round: 2})
}

func (p plot) ruin() []shapes.Item {
	x, y := p.width/2, p.depth/2
	walls := []shapes.Outline{
		shapes.Line{{X: -x, Y: y * 0.2}, {X: -x, Y: -y}, {X: x * 0.1, Y: -y}},
		shapes.Line{{X: x * 0.55, Y: -y}, {X: x, Y: -y}, {X: x, Y: -y * 0.3}},
		shapes.Line{{X: x, Y: y * 0.35}, {X: x, Y: y}, {X: x * 0.05, Y: y}},
		shapes.Line{{X: -x * 0.6, Y: y}, {X: -x, Y: y}, {X: -x, Y: y * 0.75}},
	}
	rubble := shapes.Filled("#a19d90")
	for _, at := range p.spots(19) {
		rubble.Outlines = append(rubble.Outlines, shapes.Circle{At: at, Radius: 2.2 + p.about(1)})
	}
	return []shapes.Item{
		shapes.Filled("#d5d1bd", shapes.Around(p.width, p.depth, 0)), rubble,
		shapes.Stroked("#5f5c54", 7, walls...), shapes.Stroked("#b5b1a4", 4.5, walls...),
	}
}

func (p plot) building() []shapes.Item {
	x, y := p.width/2, p.depth/2
	ridge := x - y*0.7
	south := shapes.Polygon{{X: -x, Y: y}, {X: -ridge}, {X: ridge}, {X: x, Y: y}}
	north := shapes.Polygon{{X: -x, Y: -y}, {X: -ridge}, {X: ridge}, {X: x, Y: -y}}
	const eaves = "#4d3b34"
	return []shapes.Item{
		p.shadow(), shapes.Filled("#96786a", shapes.Around(p.width, p.depth, 0)).Edged(eaves, 1.2),
		shapes.Filled("#ad8f7f", north).Edged(eaves, 1), shapes.Filled("#7d6155", south).Edged(eaves, 1),
	}
}

// Sample paints a kind of terrain for a palette, and gives its usual width and depth on a map.
func Sample(kind string, m *view.Map) (svg string, width, depth float64) {
	usual := landscapes[kind]
	small := plot{min(usual.width, 64), min(usual.depth, 40), scatter(kind)}
	drawing := shapes.Drawing{Width: 80, Height: 52, Label: kind}
	drawing.Items = []shapes.Item{
		shapes.Filled(grass, shapes.Rect{Width: drawing.Width, Height: drawing.Height}),
		shapes.Group{At: shapes.Point{X: drawing.Width / 2, Y: drawing.Height / 2}, Items: usual.paint(small)},
	}
	measure := max(m.Width, m.Depth) / longSide
	return drawing.SVG(), usual.width * measure, usual.depth * measure
}
