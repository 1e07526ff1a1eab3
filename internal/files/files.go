// Package files takes in what people hand to Skald: it tells text from
// archives, and keeps both within limits before a parser sees them.
package files

import (
	"bytes"
	"strings"

	"skald/internal/fault"
	"skald/internal/files/text"
)

// MaxSize is the limit on a file, in bytes.
const MaxSize = text.MaxSize

// File is a file's content. Its name is only for messages: content decides the format.
type File struct {
	Name     string
	Data     []byte
	Encoding string // of text that is neither UTF-8 nor UTF-16 with a byte-order mark
}

// mistakes are the files most often handed over in place of a readable one.
var mistakes = []struct{ begins, what, cure string }{
	{"\xd0\xcf\x11\xe0", "an old Office file, or one with a password", "Save it as .xlsx without a password, or as CSV."},
	{"%PDF-", "a PDF", "Use the program that made it to export the data itself."},
	{"\x89PNG", "a picture", "Use the program that it shows to export the data itself."},
	{"\xff\xd8\xff", "a picture", "Use the program that it shows to export the data itself."},
	{`{\rtf`, "a word processor's file", "Save it as plain text."},
}

// CheckSize refuses a file that is beyond the limit.
func (f File) CheckSize() error {
	if len(f.Data) > MaxSize {
		return f.Refuse(0, fault.New(fault.TooLarge, "the file is larger than %d MB", MaxSize>>20).Try("Is it the right file?"))
	}
	return nil
}

// Text decodes the file.
func (f File) Text() (string, error) {
	for _, mistake := range mistakes {
		if bytes.HasPrefix(f.Data, []byte(mistake.begins)) {
			return "", f.Refuse(0, fault.New(fault.Malformed, "this is %s", mistake.what).Try("%s", mistake.cure))
		}
	}
	content, err := text.Read(f.Name, bytes.NewReader(f.Data), f.Encoding)
	if err != nil {
		return "", err
	}
	if before, _, found := strings.Cut(content, "\x00"); found {
		return "", f.Refuse(strings.Count(before, "\n")+1, fault.New(fault.Malformed, "this is not UTF-8 text: it holds a zero byte").
			TryCommand("Save the file as UTF-8, or name its encoding: --encoding utf-16le, say.").
			TryOnPage("Choose its encoding under “How to read it”, or save it as UTF-8."))
	}
	if strings.TrimSpace(content) == "" {
		return "", f.Refuse(1, fault.New(fault.Malformed, "the file is empty").Try("Save or export it again."))
	}
	return content, nil
}

// Refuse places a refusal in the file. What is wrong with all of it is wrong at its first line.
func (f File) Refuse(line int, err error) error { return fault.At(err, f.Name, max(line, 1)) }
