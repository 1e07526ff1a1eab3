package tabletop

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"math"
	"slices"

	"golang.org/x/sync/semaphore"

	"skald/internal/render/shapes"
	"skald/internal/view"
)

const (
	mostFrames = 130
	mostSteps  = 7 // between two turns

	// Times are in hundredths of a second.
	stepTime, turnTime, endTime = 7, 170, 400
	lettersPerTick              = 0.3
)

// painting lets one GIF be made at a time, since each takes a processor for seconds.
var painting = semaphore.NewWeighted(1)

// GIF plays a game turn by turn, for a chat. Each scene must have a map. Of a very long game it shows turns at even intervals.
func GIF(ctx context.Context, scenes []view.Scene) ([]byte, error) {
	if err := painting.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer painting.Release(1)
	tables := make([]*table, min(len(scenes), mostFrames))
	for i := range tables {
		tables[i] = lay(&scenes[i*(len(scenes)-1)/max(1, len(tables)-1)])
	}
	steps := min(mostSteps, mostFrames/len(tables)-1)
	reel := newReel(tables)
	for i, now := range tables {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		then := tables[max(i-1, 0)]
		ground := now.poster(now.ground()).Image(longSide)
		for step := 1; step <= steps && now.hasMoved(then); step++ {
			eased := (1 - math.Cos(math.Pi*float64(step)/float64(steps+1))) / 2
			reel.add(now.frame(ground, then, eased), stepTime)
		}
		reel.add(now.frame(ground, then, 1), turnTime+min(endTime, int(float64(len(now.caption()))/lettersPerTick)))
	}
	reel.Delay[len(reel.Delay)-1] += endTime
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &reel.GIF)
	return out.Bytes(), err
}

func (t *table) hasMoved(then *table) bool {
	return slices.ContainsFunc(t.blocks, func(b block) bool {
		was := then.find(b.ID)
		return was != nil && was.inPlay() && (was.at != b.at || was.facing != b.facing)
	})
}

func (t *table) frame(ground *image.RGBA, then *table, share float64) *image.RGBA {
	frame := &image.RGBA{Pix: slices.Clone(ground.Pix), Stride: ground.Stride, Rect: ground.Rect}
	scored := t
	if share < 1 {
		scored = then
	}
	poster := t.poster(t.play(then, share))
	poster.Items = append(poster.Items, t.banners(scored.Scene)...)
	poster.PaintOn(frame)
	return frame
}

// reel is a GIF whose frames hold only the pixels that have changed.
type reel struct {
	gif.GIF
	palette color.Palette // the first is clear
	nearest map[color.RGBA]uint8
	shown   []uint8
}

// newReel takes the colours that cover most of the first, middle and last turns, and those of the players and arrows.
func newReel(tables []*table) *reel {
	counts := map[color.RGBA]int{}
	for _, i := range []int{0, len(tables) / 2, len(tables) - 1} {
		t := tables[i]
		frame := t.frame(t.poster(t.ground()).Image(longSide), tables[max(i-1, 0)], 1)
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{pixel[0], pixel[1], pixel[2], 255}]++
		}
	}
	r := &reel{palette: color.Palette{color.RGBA{}}, nearest: map[color.RGBA]uint8{}}
	for _, c := range []shapes.Colour{blood, gold, "#ffd65c", ink, paper} {
		r.palette = append(r.palette, c.NRGBA())
	}
	packed := func(c color.RGBA) int { return int(c.R)<<16 | int(c.G)<<8 | int(c.B) }
	byCover := func(a, b color.RGBA) int { return cmp.Or(counts[b]-counts[a], packed(a)-packed(b)) }
	for _, c := range slices.SortedFunc(maps.Keys(counts), byCover) {
		if len(r.palette) < 256 && !alike(c, r.palette[1:].Convert(c)) {
			r.palette = append(r.palette, c)
		}
	}
	return r
}

// alike keeps near twins from using up the palette.
func alike(a, b color.Color) bool {
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	apart := func(x, y uint32) uint32 { return max(x, y) - min(x, y) }
	return apart(ar, br)+apart(ag, bg)+apart(ab, bb) < 14<<8
}

func (r *reel) add(frame *image.RGBA, delay int) {
	if r.shown == nil {
		r.shown = make([]uint8, len(frame.Pix)/4)
		r.Config = image.Config{ColorModel: r.palette, Width: frame.Rect.Dx(), Height: frame.Rect.Dy()}
	}
	changes := image.NewPaletted(frame.Rect, r.palette)
	var last color.RGBA
	var index uint8
	for i := range r.shown {
		if c := (color.RGBA{frame.Pix[4*i], frame.Pix[4*i+1], frame.Pix[4*i+2], 255}); c != last {
			last, index = c, r.indexOf(c)
		}
		if index != r.shown[i] {
			r.shown[i], changes.Pix[i] = index, index
		}
	}
	r.Image = append(r.Image, changes)
	r.Delay = append(r.Delay, delay)
	r.Disposal = append(r.Disposal, gif.DisposalNone)
}

func (r *reel) indexOf(c color.RGBA) uint8 {
	if r.nearest[c] == 0 {
		r.nearest[c] = uint8(1 + r.palette[1:].Index(c))
	}
	return r.nearest[c]
}
