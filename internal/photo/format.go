package photo

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"net/http"
	"slices"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"

	"skald/internal/fault"
)

// format is a kind of file that is taken. Package image would also take any that a library has registered.
type format struct {
	name    string
	measure func(io.Reader) (image.Config, error)
	decode  func(io.Reader) (image.Image, error)
	meta    imagemeta.ImageFormat
}

var formats = map[string]format{
	"image/jpeg": {"JPEG", jpeg.DecodeConfig, jpeg.Decode, imagemeta.JPEG},
	"image/png":  {"PNG", png.DecodeConfig, png.Decode, imagemeta.PNG},
	"image/webp": {"WebP", webp.DecodeConfig, webp.Decode, imagemeta.WebP},
}

// examine finds a file's format and counts its pixels, from its header alone.
func examine(file []byte) (kind format, pixels int64, err error) {
	kind, known := formats[http.DetectContentType(file)]
	switch {
	case len(file) > MaxBytes:
		return kind, 0, fault.New(fault.TooLarge, "a photo may take %d MB at most", MaxBytes>>20).Try("Save a smaller copy.")
	case isHEIC(file):
		return kind, 0, fault.New(fault.Malformed, "this photo is a HEIC file, which Skald cannot read").
			Try("Save it as a JPEG: on a Mac, export it from Photos or Preview.").
			Try("On an iPhone, choose Most Compatible under Settings, Camera, Formats.")
	case !known:
		return kind, 0, fault.New(fault.Malformed, "this is no photo").Try("Choose a JPEG, PNG or WebP file.")
	}
	size, err := kind.measure(bytes.NewReader(file))
	pixels = int64(size.Width) * int64(size.Height)
	switch {
	case err != nil || pixels <= 0:
		return kind, 0, kind.damaged()
	case pixels > maxPixels:
		return kind, 0, fault.New(fault.TooLarge, "this photo has %d by %d pixels, which is more than %d million",
			size.Width, size.Height, maxPixels/1_000_000).Try("Save a smaller copy.")
	}
	return kind, pixels, nil
}

func isHEIC(file []byte) bool {
	brands := []string{"heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1"}
	return len(file) >= 12 && string(file[4:8]) == "ftyp" && slices.Contains(brands, string(file[8:12]))
}

func (f format) damaged() error {
	return fault.New(fault.Malformed, "this %s file is cut short, damaged or of a kind that Skald cannot read", f.name).
		Try("Open it, and save it again as a JPEG.")
}

// orientation reads how the camera was held, as EXIF numbers it. A photo whose tags cannot be read is taken as it lies.
func orientation(file []byte, kind format) (held uint16) {
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: kind.meta, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			held, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return held
}
