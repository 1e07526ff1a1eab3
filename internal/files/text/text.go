// Package text reads the text files that people hand to Skald.
package text

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"skald/internal/fault"
)

// MaxSize is the limit on a file, in bytes of UTF-8.
const MaxSize = 10 << 20

// Read decodes a file: by its byte-order mark if it has one, else in the named
// encoding, else as UTF-8.
func Read(file string, r io.Reader, encodingName string) (string, error) {
	unmarked, err := decoderFor(encodingName)
	if err != nil {
		return "", err
	}
	decoded := transform.NewReader(r, transform.Chain(unicode.BOMOverride(unmarked), encoding.UTF8Validator))
	data, err := io.ReadAll(io.LimitReader(decoded, MaxSize+1))

	line := bytes.Count(data, []byte("\n")) + 1
	switch {
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return "", fault.At(fault.New(fault.Malformed, "this is not UTF-8 text").
			TryCommand("Save the file as UTF-8, or name its encoding: --encoding windows-1252, say.").
			TryOnPage("Choose its encoding under “How to read it”, or save it as UTF-8."), file, line)
	case len(data) > MaxSize:
		return "", fault.At(fault.New(fault.TooLarge, "the file is larger than %d MB", MaxSize>>20).
			Try("Is it the right file?"), file, line)
	}
	return string(data), err
}

func decoderFor(name string) (transform.Transformer, error) {
	if name == "" {
		return transform.Nop, nil
	}
	switch named, err := htmlindex.Get(name); {
	case err != nil:
		return nil, fault.New(fault.Usage, "no encoding is called %s", fault.Quote(name)).
			Try("Usual ones are windows-1252, macintosh and utf-16le.")
	case named == unicode.UTF8:
		return transform.Nop, nil // its decoder would replace bad bytes in silence
	default:
		return named.NewDecoder(), nil
	}
}
