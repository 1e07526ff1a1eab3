package backup

import (
	"errors"
	"io/fs"
	"os"

	"skald/internal/datadir"
	"skald/internal/fault"
)

// Save writes a backup to a new file, then reads it back and checks all of it.
func Save(path string, packed []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return fault.At(fault.New(fault.Duplicate, "there is such a file already").
			Try("A backup never replaces one: give another name, or a folder to have it named by the date."), path, 0)
	}
	err := datadir.WriteWhole(path, packed)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.At(fault.New(fault.Impossible, "the file cannot be written: %v", failure.Err).Try("Check its folder, and that the disk has room."), path, 0)
	} else if err != nil {
		return err
	}
	if err := check(path); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func check(path string) error {
	b, err := Open(path)
	if err != nil {
		return err
	}
	defer b.Close()
	for id := range b.Heads {
		if _, err := b.Export(id); err != nil {
			return err
		}
	}
	return nil
}
