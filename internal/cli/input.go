package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"skald/internal/fault"
	"skald/internal/files/text"
)

const standardInput = "-"

// open opens a file, or standard input.
func (c *cli) open(path string) (io.ReadCloser, error) {
	if path == standardInput {
		return io.NopCloser(c.In), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return file, nil
}

// readText reads a file, or standard input.
func (c *cli) readText(path string) (string, error) {
	source, err := c.open(path)
	if err != nil {
		return "", err
	}
	defer source.Close()
	content, err := text.Read(path, source, c.config.Encoding)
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
