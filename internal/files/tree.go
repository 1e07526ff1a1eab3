package files

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"skald/internal/fault"
)

// The limits on an XML or JSON document. Real army lists nest about 25 deep.
const (
	maxDepth      = 100
	MaxElements   = 300_000 // of an army list
	maxAttributes = 10_000
	// maxEntries is for what a reader makes a struct of, which takes a hundred times the room of its text.
	maxEntries = 40_000
)

// tree measures a document before anything is built from it.
type tree struct{ depth, elements, most int }

func (t *tree) enter() error {
	t.depth, t.elements = t.depth+1, t.elements+1
	switch {
	case t.depth > maxDepth:
		return fault.New(fault.TooLarge, "the file nests more than %d levels deep", maxDepth).Try("Is it the right file?")
	case t.elements > t.most:
		return fault.New(fault.TooLarge, "the file has more than %d elements", t.most).Try("Is it the right file?")
	}
	return nil
}

// CheckEntries refuses a document whose lists have too many entries between them.
func CheckEntries(count int) error {
	if count > maxEntries {
		return fault.New(fault.TooLarge, "the file's lists have more than %d entries", maxEntries).Try("Is it the right file?")
	}
	return nil
}

// XML reads text that is decoded already, whatever encoding it declares.
func XML(content string) *xml.Decoder {
	decoder := xml.NewDecoder(strings.NewReader(content))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return decoder
}

// CheckXML refuses a document that is broken or beyond the limits. Each token is also put to a check of the format's own.
func (f File) CheckXML(content string, mostElements int, check func(xml.Token) error) error {
	// The decoder holds all of a tag's attributes before anything can count them.
	for tag := range strings.SplitSeq(content, "<") {
		if strings.Count(tag, "=") > maxAttributes {
			return f.Refuse(0, fault.New(fault.TooLarge, "an element has more than %d attributes", maxAttributes).
				Try("Is it the right file?"))
		}
	}
	t := tree{most: mostElements}
	for decoder := XML(content); ; {
		token, err := decoder.Token()
		switch token.(type) {
		case xml.StartElement:
			err = t.enter()
		case xml.EndElement:
			t.depth--
		}
		if err == nil {
			err = check(token)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			line, _ := decoder.InputPos()
			return f.Refuse(line, broken("XML", err, t.depth > 0 && decoder.InputOffset() == int64(len(content))))
		}
	}
}

// CheckJSON refuses a document that is broken or beyond the limits.
func (f File) CheckJSON(content string) error {
	t := tree{most: MaxElements}
	var open []json.Token // the brackets that are not closed yet
	decoder := json.NewDecoder(strings.NewReader(content))
	for entries := 0; ; {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && t.depth == 0:
			return nil
		case err != nil:
		case token == json.Delim('}') || token == json.Delim(']'):
			t.depth, open = t.depth-1, open[:t.depth-1]
		default:
			if t.depth > 0 && open[t.depth-1] == json.Delim('[') {
				entries++
			}
			if err = t.enter(); err == nil {
				err = CheckEntries(entries)
			}
			if _, opens := token.(json.Delim); opens {
				open = append(open, token)
			} else {
				t.depth--
			}
		}
		if err != nil {
			return f.Refuse(LineAt(content, decoder.InputOffset()), broken("JSON", err, errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)))
		}
	}
}

// LineAt returns the number of the line that holds an offset.
func LineAt(content string, offset int64) int {
	return strings.Count(content[:min(int(offset), len(content))], "\n") + 1
}

func broken(format string, err error, cutOff bool) error {
	if fault.CodeOf(err) != fault.Internal {
		return err
	}
	if cutOff {
		return fault.New(fault.Malformed, "the file is cut off").Try("Download or export it again.")
	}
	return fault.New(fault.Malformed, "the %s is broken: %s", format, fault.Quote(err.Error())).Try("Export it again.")
}
