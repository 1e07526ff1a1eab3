package skaldtest

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
)

// Photo writes a PNG file, and returns its path. Photos of different sizes have different hashes.
func (s *Skald) Photo(width, height int) string {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetRGBA(x, y, color.RGBA{uint8(90 + 120*x/width), uint8(110 + 90*y/height), 80, 255})
		}
	}
	var file strings.Builder
	_ = png.Encode(&file, picture) // to memory
	return s.File(fmt.Sprintf("table-%dx%d.png", width, height), file.String())
}
