package cli

import (
	"errors"
	"io/fs"
	"os"

	"skald/internal/fault"
	"skald/internal/files/text"
)

const standardInput = "-"

// readText reads a file, or standard input.
func (c *cli) readText(path string) (content string, err error) {
	if path == standardInput {
		return text.Read(path, c.In, c.config.Encoding)
	}
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		content, err = text.Read(path, file, c.config.Encoding)
	}
	return content, unreadable(path, err)
}

// unreadable puts a failure to open or read a file in plain words.
func unreadable(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.At(fault.New(fault.UnknownName, "the file cannot be read: %v", failure.Err).
			Try("Check its name and folder."), path, 0)
	}
	return err
}
