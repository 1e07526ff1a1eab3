package photo

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"skald/internal/fault"
)

// quarters is red and green above, blue and white below.
func quarters(width, height int) image.Image {
	colours := []color.RGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {}}
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetRGBA(x, y, colours[2*(2*y/height)+2*x/width])
		}
	}
	return picture
}

func asPNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func clean(t *testing.T, file []byte) Photo {
	t.Helper()
	photo, err := Shrink(t.Context(), file, Longest)
	if err != nil {
		t.Fatal(err)
	}
	return photo
}

// corners spells the colours of a photo's corners, in reading order.
func corners(t *testing.T, photo Photo) (letters string) {
	t.Helper()
	picture, err := jpeg.Decode(bytes.NewReader(photo.JPEG))
	if err != nil {
		t.Fatal(err)
	}
	for _, corner := range []image.Point{{}, {photo.Width - 1, 0}, {0, photo.Height - 1}, {photo.Width - 1, photo.Height - 1}} {
		r, g, b, _ := picture.At(corner.X, corner.Y).RGBA()
		letters += string("kbg?r??w"[r>>15<<2|g>>15<<1|b>>15])
	}
	return letters
}

func TestAPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	plain := clean(t, asPNG(t, quarters(64, 32))).JPEG
	for i, want := range []string{"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"} {
		exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
			string(rune(i+1)) + "\x00\x00\x00\x00\x00\x00Harbour Street"
		photo := clean(t, slices.Concat(plain[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), plain[2:]))
		if got := corners(t, photo); got != want || (photo.Width < photo.Height) != (i >= 4) {
			t.Errorf("orientation %d gives %s at %dx%d, not %s", i+1, got, photo.Width, photo.Height, want)
		}
		if bytes.Contains(photo.JPEG, []byte("Harbour")) || bytes.Contains(photo.JPEG, []byte("Exif")) {
			t.Errorf("orientation %d keeps its metadata", i+1)
		}
	}
}

func TestALongPhotoIsShrunk(t *testing.T) {
	for from, want := range map[image.Point]image.Point{{9000, 180}: {2048, 41}, {40, 2049}: {40, 2048}, {30000, 2}: {2048, 1}} {
		photo := clean(t, asPNG(t, quarters(from.X, from.Y)))
		if got := image.Pt(photo.Width, photo.Height); got != want || want.Y > 1 && corners(t, photo) != "rgbw" {
			t.Errorf("%v becomes %v with %s, not %v", from, got, corners(t, photo), want)
		}
	}
}

func TestWebPIsRead(t *testing.T) {
	onePixel, _ := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	if photo := clean(t, onePixel); photo.Width != 1 || photo.Height != 1 {
		t.Errorf("got %+v", photo.Image)
	}
}

func TestWhatIsNoPhotoIsRefused(t *testing.T) {
	good := asPNG(t, quarters(40, 40))
	vast := slices.Clone(good)
	binary.BigEndian.PutUint64(vast[16:], 8001<<32|8000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for _, c := range []struct {
		file []byte
		code fault.Code
		says string
	}{
		{nil, fault.Malformed, "no photo"},
		{[]byte("<svg xmlns='http://www.w3.org/2000/svg'/>"), fault.Malformed, "no photo"},
		{[]byte("GIF89a\x01\x00\x01\x00"), fault.Malformed, "no photo"},
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), fault.Malformed, "Most Compatible"},
		{good[:len(good)-30], fault.Malformed, "cut short"},
		{vast, fault.TooLarge, "8001 by 8000"},
		{append(good, make([]byte, MaxBytes)...), fault.TooLarge, "25 MB"},
	} {
		if _, err := Shrink(t.Context(), c.file, Longest); fault.CodeOf(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("want %s, %q; got %v", c.code, c.says, err)
		}
	}
}
