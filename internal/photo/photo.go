// Package photo turns what a camera saved into what Skald keeps: an upright JPEG
// of a modest size, made from the pixels alone, so that no metadata comes with it.
package photo

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"

	"golang.org/x/sync/semaphore"

	"skald/events"
)

// The limits on a file, and the longest side of what is kept of it.
const (
	MaxBytes  = 25 << 20
	maxPixels = 64_000_000
	Longest   = 2048
)

const quality = 85

// decoding bounds the pixels that are in memory at once, however many phones send photos together.
var decoding = semaphore.NewWeighted(maxPixels)

// Photo is a JPEG, and what an event says of it.
type Photo struct {
	events.Image
	JPEG []byte
}

// Check refuses a file whose header shows that it is no photo, or too large.
func Check(file []byte) error {
	_, _, err := examine(file)
	return err
}

// Shrink reads a JPEG, PNG or WebP file, and keeps it within a longest side. It can take seconds, so hold no lock.
func Shrink(ctx context.Context, file []byte, longest int) (Photo, error) {
	kind, pixels, err := examine(file)
	if err != nil {
		return Photo{}, err
	}
	if err := decoding.Acquire(ctx, pixels); err != nil {
		return Photo{}, err
	}
	defer decoding.Release(pixels)
	whole, err := kind.decode(bytes.NewReader(file))
	if err != nil {
		return Photo{}, kind.damaged()
	}
	return encode(upright(fit(whole, longest), orientation(file, kind)))
}

func encode(picture image.Image) (Photo, error) {
	var out bytes.Buffer
	if err := jpeg.Encode(&out, picture, &jpeg.Options{Quality: quality}); err != nil {
		return Photo{}, err
	}
	size := picture.Bounds().Size()
	return Photo{events.Image{SHA256: events.HashOf(out.Bytes()), Width: size.X, Height: size.Y}, out.Bytes()}, nil
}
