package photo

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// fit scales a picture down to a longest side, on white. It goes by halves at most, so that every
// pixel counts: a kernel would do it in one step, with a buffer of some 400 MB.
func fit(picture image.Image, longest int) *image.RGBA {
	from := picture.Bounds().Size()
	long := max(from.X, from.Y)
	step := min(longest, long)
	for 2*step < long {
		step *= 2
	}
	for ; ; step /= 2 {
		scaled := image.NewRGBA(image.Rect(0, 0, max(1, (from.X*step+long/2)/long), max(1, (from.Y*step+long/2)/long)))
		draw.Draw(scaled, scaled.Rect, image.White, image.Point{}, draw.Src)
		draw.ApproxBiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Over, nil)
		if step <= longest {
			return scaled
		}
		picture = scaled
	}
}

// turns says, for each EXIF orientation, how the upright x and y follow from the stored ones.
var turns = map[uint16][2]image.Point{
	2: {{-1, 0}, {0, 1}},
	3: {{-1, 0}, {0, -1}},
	4: {{1, 0}, {0, -1}},
	5: {{0, 1}, {1, 0}},
	6: {{0, -1}, {1, 0}},
	7: {{0, -1}, {-1, 0}},
	8: {{0, 1}, {-1, 0}},
}

func upright(picture *image.RGBA, orientation uint16) *image.RGBA {
	turn, turned := turns[orientation]
	if !turned {
		return picture
	}
	x, y, size := turn[0], turn[1], picture.Rect.Size()
	result := image.NewRGBA(image.Rect(0, 0, x.X*size.X+x.Y*size.Y, y.X*size.X+y.Y*size.Y))
	matrix := f64.Aff3{float64(x.X), float64(x.Y), 0, float64(y.X), float64(y.Y), 0}
	draw.NearestNeighbor.Transform(result, matrix, picture, picture.Rect, draw.Src, nil)
	result.Rect = result.Rect.Sub(result.Rect.Min)
	return result
}
