// Package spool carries a file of any size between a front end and an operation, without holding it in memory.
package spool

import (
	"bytes"
	"encoding/base64"
	"io"
)

// inMemory is how much of a file is kept off the disk, so that a club's backup can be made when that is full.
const inMemory = 8 << 20

// File is content that can be read any number of times. The zero File is empty. In JSON it is base64.
type File struct {
	content io.ReaderAt
	size    int64
}

// Of returns content that is at hand, such as an open file, which must stay open while the File is used.
func Of(content io.ReaderAt, size int64) File { return File{content, size} }

// OfBytes returns content that is in memory already.
func OfBytes(content []byte) File { return Of(bytes.NewReader(content), int64(len(content))) }

// Write keeps all that a function writes. A large File lies in a temporary file, which goes when nothing refers to it.
func Write(write func(io.Writer) error) (File, error) {
	var w writer
	if err := write(&w); err != nil {
		return File{}, err
	}
	return w.finish()
}

// Read keeps all that a reader gives.
func Read(r io.Reader) (File, error) {
	return Write(func(w io.Writer) error {
		_, err := io.Copy(w, r)
		return err
	})
}

// Reader begins at the start.
func (f File) Reader() *io.SectionReader { return io.NewSectionReader(f.content, 0, f.size) }

// CopyTo writes all of it.
func (f File) CopyTo(w io.Writer) error {
	_, err := io.Copy(w, f.Reader())
	return err
}

// MarshalText implements [encoding.TextMarshaler].
func (f File) MarshalText() ([]byte, error) {
	content, err := io.ReadAll(f.Reader())
	return base64.StdEncoding.AppendEncode(nil, content), err
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *File) UnmarshalText(text []byte) error {
	content, err := base64.StdEncoding.AppendDecode(nil, text)
	*f = OfBytes(content)
	return err
}
