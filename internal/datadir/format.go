package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"skald/internal/fault"
)

// format must be raised by a Skald that leaves anything here, read models
// aside, that the ones before it would misread.
const format = 1

func (d *Dir) formatFile() string { return filepath.Join(d.path, "format") }

// checkFormat comes before any write, even that of the lock.
func (d *Dir) checkFormat() (stated bool, err error) {
	text, err := os.ReadFile(d.formatFile())
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	switch found, err := strconv.Atoi(strings.TrimSpace(string(text))); {
	case err != nil:
		return false, fault.At(fault.New(fault.Damaged, "this should hold the number of a format").
			Try("Delete it, unless a newer Skald has been here."), d.formatFile(), 0)
	case found > format:
		return false, fault.New(fault.Impossible, "%s was written by a newer Skald, in format %d", d.path, found).
			Try("Nothing was touched. Use that version, or a later one.")
	}
	return true, nil
}

// Prepare readies a directory that is locked for writing: it states its
// format, and completes a restore that a crash cut short.
func (d *Dir) Prepare() error {
	d.makePrivate()
	stated, err := d.checkFormat()
	if err == nil && !stated {
		err = WriteWhole(d.formatFile(), []byte(strconv.Itoa(format)+"\n"))
	}
	if err == nil {
		_, err = d.FinishReplacing()
	}
	return err
}
