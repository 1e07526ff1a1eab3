package datadir

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Reading every chain at every start would be slow. So a sound store is sealed
// once it is closed, and a crash or anyone else's write breaks the seal.
func (d *Dir) sealFile() string { return filepath.Join(d.path, "events.seal") }

// Seal vouches for the closed event store as it is now.
func (d *Dir) Seal() error {
	seal, err := d.fingerprint()
	if err != nil {
		return err
	}
	return overwrite(d.sealFile(), seal) // it has a fixed length
}

// Sealed reports whether the closed event store's files are as they were sealed.
func (d *Dir) Sealed() bool {
	seal, err := os.ReadFile(d.sealFile())
	if err != nil {
		return false
	}
	now, err := d.fingerprint()
	return err == nil && bytes.HasPrefix(seal, now)
}

// Unseal takes the seal away.
func (d *Dir) Unseal() error { return removeAll(d.sealFile()) }

func (d *Dir) fingerprint() ([]byte, error) {
	var listing []byte
	err := fs.WalkDir(os.DirFS(d.Events()), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := entry.Info()
		if err == nil {
			listing = fmt.Appendln(listing, name, file.Size(), file.ModTime().UnixNano())
		}
		return err
	})
	return fmt.Appendf(nil, "%x\n", sha256.Sum256(listing)), err
}
