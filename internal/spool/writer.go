package spool

import (
	"bytes"
	"crypto/rand"
	"os"
	"path/filepath"
)

// writer moves what it holds to a temporary file whenever that is too much.
type writer struct {
	held bytes.Buffer
	file *os.File
	size int64
}

func (w *writer) Write(p []byte) (int, error) {
	w.held.Write(p)
	w.size += int64(len(p))
	if w.held.Len() < inMemory {
		return len(p), nil
	}
	return len(p), w.spill()
}

func (w *writer) spill() (err error) {
	if w.file == nil {
		if w.file, err = createFleeting(filepath.Join(os.TempDir(), "skald-"+rand.Text())); err != nil {
			return err
		}
	}
	_, err = w.held.WriteTo(w.file)
	return err
}

func (w *writer) finish() (File, error) {
	if w.file == nil {
		return OfBytes(w.held.Bytes()), nil
	}
	return Of(w.file, w.size), w.spill()
}
