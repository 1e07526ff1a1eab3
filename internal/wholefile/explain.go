package wholefile

import (
	"errors"
	"io/fs"
	"os"

	"skald/internal/fault"
)

// Explain words the system's failure to write a user's file, without the name of its draft. Other errors pass.
func Explain(path string, err error) error {
	var cause error
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		cause = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		cause = failure.Err
	} else {
		return err
	}
	return fault.At(fault.New(fault.Impossible, "the file cannot be written: %v", cause).
		Try("Check its folder, that the disk has room, and that no other program has it open."), path, 0)
}
