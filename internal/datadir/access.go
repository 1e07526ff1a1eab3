package datadir

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// Access is a second copy of who may come in: the store's entries for invitations and
// public campaigns, by key. One that was taken away has no value, so that its return shows.
type Access map[string][]byte

func (d *Dir) accessFile() string { return filepath.Join(d.path, "access.copy") }

// Access returns the copy, or nil if it is missing or does not match its checksum.
func (d *Dir) Access() (access Access) {
	data, err := os.ReadFile(d.accessFile())
	_, body, _ := bytes.Cut(data, []byte("\n"))
	if err != nil || !bytes.Equal(data, summed(body)) || json.Unmarshal(body, &access) != nil {
		return nil
	}
	return access
}

// WriteAccess replaces the copy.
func (d *Dir) WriteAccess(access Access) error {
	body, err := json.Marshal(access)
	if err != nil {
		return err
	}
	return WriteWhole(d.accessFile(), summed(body))
}

// DropAccess throws the copy away.
func (d *Dir) DropAccess() error { return removeAll(d.accessFile()) }

func summed(body []byte) []byte { return fmt.Appendf(nil, "%x\n%s", sha256.Sum256(body), body) }
