package text_test

import (
	"strings"
	"testing"

	"skald/internal/fault"
	"skald/internal/files/text"
)

func TestEveryEncodingReadsAsTheSameText(t *testing.T) {
	for _, c := range []struct{ bytes, encoding string }{
		{"é€", ""},
		{"é€", "UTF-8"},
		{"\xef\xbb\xbfé€", ""},
		{"\xff\xfe\xe9\x00\xac\x20", ""},
		{"\xfe\xff\x00\xe9\x20\xac", ""},
		{"\xe9\x00\xac\x20", "utf-16le"},
		{"\xe9\x80", "windows-1252"},
		{"\xef\xbb\xbfé€", "windows-1252"}, // the mark knows better
	} {
		if got, err := text.Read("a.log", strings.NewReader(c.bytes), c.encoding); err != nil || got != "é€" {
			t.Errorf("%q as %q is %q (%v)", c.bytes, c.encoding, got, err)
		}
	}
}

func TestBytesThatAreNotUTF8AreRefusedAtTheirLine(t *testing.T) {
	for _, c := range []struct{ bytes, encoding string }{
		{"start\nnote caf\xe9 noir\n", ""},
		{"start\nnote caf\xe9", ""},
		{"start\nnote caf\xe9 noir\n", "utf-8"},
		{"\xef\xbb\xbfstart\nnote caf\xe9 noir\n", ""},
	} {
		_, err := text.Read("a.log", strings.NewReader(c.bytes), c.encoding)
		if fault.CodeOf(err) != fault.Malformed || !strings.HasPrefix(err.Error(), "a.log:2: ") || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("%q as %q: %v", c.bytes, c.encoding, err)
		}
	}
}

func TestAnUnknownEncodingIsAWrongCall(t *testing.T) {
	if _, err := text.Read("a.log", strings.NewReader(""), "runic"); fault.CodeOf(err) != fault.Usage {
		t.Error(err)
	}
}

func TestAFileMayReachTheLimitAndAnEndlessOneIsRefused(t *testing.T) {
	if got, err := text.Read("a.log", strings.NewReader(strings.Repeat("x", text.MaxSize)), ""); err != nil || len(got) != text.MaxSize {
		t.Errorf("read %d bytes: %v", len(got), err)
	}
	if _, err := text.Read("-", endless{}, ""); fault.CodeOf(err) != fault.TooLarge {
		t.Error(err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("x", len(p))), nil }
