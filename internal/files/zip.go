package files

import (
	"archive/zip"
	"bytes"

	"skald/internal/fault"
)

// The limits on a zip archive.
const (
	MaxUnpacked = 64 << 20
	maxZipped   = 1_000
)

// Zipped reports whether the file is a zip archive, as a workbook is too.
func (f File) Zipped() bool { return bytes.HasPrefix(f.Data, []byte("PK\x03\x04")) }

// Unzip returns the files of an archive, under the names that they have in it.
func (f File) Unzip() ([]File, error) {
	if err := f.CheckSize(); err != nil {
		return nil, err
	}
	damaged := f.Refuse(0, fault.New(fault.Malformed, "this zipped file is cut off or damaged").Try("Download or save it again."))
	archive, err := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
	if err != nil {
		return nil, damaged
	}
	// The sizes can be trusted: reading fails as soon as an entry outgrows its own.
	var unpacked uint64
	for _, entry := range archive.File {
		unpacked += min(entry.UncompressedSize64, MaxUnpacked+1)
		if unpacked > MaxUnpacked || len(archive.File) > maxZipped {
			return nil, f.Refuse(0, fault.New(fault.TooLarge, "this zipped file unpacks to more than %d MB or %d files", MaxUnpacked>>20, maxZipped).
				Try("Is it the right file?"))
		}
	}
	entries := make([]File, len(archive.File))
	for i, entry := range archive.File {
		data, err := unpack(entry)
		if err != nil {
			return nil, damaged
		}
		entries[i] = File{Name: entry.Name, Data: data, Encoding: f.Encoding}
	}
	return entries, nil
}

func unpack(entry *zip.File) ([]byte, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead)) // so that it never has to grow
	_, err = data.ReadFrom(r)
	return data.Bytes(), err
}
