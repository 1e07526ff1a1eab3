package backup

import (
	"io"
	"os"

	"skald/internal/fault"
	"skald/internal/wholefile"
)

// Save writes a backup to a new file, which gets its name only once all of it has been read back and checked.
func Save(path string, write func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fault.At(fault.New(fault.Duplicate, "there is such a file already").
			Try("A backup never replaces one: give another name, or a folder to have it named by the date."), path, 0)
	}
	draft, err := wholefile.Prepare(path, 0o600, write)
	if err != nil {
		return wholefile.Explain(path, err)
	}
	return commit(draft, path)
}

func commit(draft wholefile.Draft, path string) error {
	err := Use(draft.Path, func(b *Backup) error {
		b.name = path
		return b.check()
	})
	if err != nil {
		draft.Discard()
		return err
	}
	return wholefile.Explain(path, draft.Commit())
}
